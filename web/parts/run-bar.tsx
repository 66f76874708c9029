import { live, progress, stopRun } from '../state/measuring.js';
import { titleOf } from '../state/shown.js';

export function RunBar() {
  const [running, now] = [live.value, progress.value];
  if (!running) return null;
  const seconds = Math.ceil(now?.secondsLeft ?? 0);
  const step =
    now && running.ids.length > 1 ? `${running.ids.indexOf(now.experiment) + 1} of ${running.ids.length} · ` : '';
  return (
    <div class="run-bar">
      <p>
        <strong>
          {now ? `${now.isLoading ? 'Loading' : 'Measuring'}: ${titleOf(now.experiment)}` : 'Loading the kernels'}
        </strong>
        <span>{now ? step + (seconds > 0 ? `about ${seconds} s left` : 'nearly done') : 'Keep this tab in front'}</span>
      </p>
      <button onClick={stopRun} ref={takeLostFocus}>
        Stop
      </button>
      <progress aria-label="Progress of the run" value={now?.done ?? 0} />
    </div>
  );
}

/** Moves the keyboard focus to Stop, since it was lost when the button that started the run was removed. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  setTimeout(() => {
    if (document.activeElement === document.body) button?.focus({ preventScroll: true });
  });
}
