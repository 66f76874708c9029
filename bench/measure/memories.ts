import { releaseInstances } from '../../ts/runtime/instance.js';

/** JavaScriptCore's, for a whole process. On iOS it has 3. */
const FAST_MEMORIES = 8;

/**
 * Gives every instance of a run the same kind of memory. JavaScriptCore lets the hardware check the bounds of its first
 * few memories, and compiles a check into every access of the later ones. An experiment needs more than a few, so the
 * fast ones are all taken up beforehand. To other engines these are empty memories like any other.
 */
export class MemoryLeveller {
  private held: WebAssembly.Memory[] = [];

  async level(wanted: boolean): Promise<void> {
    if (!wanted) this.held = [];
    if (!wanted || this.held.length > 0) return;
    // The library's instances may have fast memories. Once nothing reaches them, the engine reclaims those for these.
    releaseInstances();
    await new Promise((resolve) => setTimeout(resolve));
    this.held = Array.from({ length: FAST_MEMORIES }, () => new WebAssembly.Memory({ initial: 1, maximum: 1 }));
  }
}
