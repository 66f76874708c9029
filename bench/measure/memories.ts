import { releaseInstances } from '../../ts/runtime/instance.js';

/** How many fast memories JavaScriptCore allows a process. On iOS it allows 3. */
const FAST_MEMORIES = 8;

/**
 * Gives every instance in a run the same kind of memory, so that their times are comparable. JavaScriptCore lets the
 * hardware check the bounds of its first few memories, and compiles a check into every access to later ones. An
 * experiment needs more than a few, so this class takes all the fast ones beforehand. In other engines, the memories
 * that it holds are ordinary empty ones.
 */
export class MemoryLeveller {
  private held: WebAssembly.Memory[] = [];

  async level(wanted: boolean): Promise<void> {
    if (!wanted) this.held = [];
    if (!wanted || this.held.length > 0) return;
    // The library's instances may hold fast memories. Release them, so that the engine can reclaim those for `held`.
    releaseInstances();
    await new Promise((resolve) => setTimeout(resolve));
    this.held = Array.from({ length: FAST_MEMORIES }, () => new WebAssembly.Memory({ initial: 1, maximum: 1 }));
  }
}
