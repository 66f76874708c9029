// A QEMU plugin that hashes the path which V8's compiled WebAssembly takes, and every address that it touches.
// V8 names that code in /tmp/perf-PID.map. Whenever the function named MARK runs, the plugin adds a line of hashes to
// the file that its one argument names, out=PATH, and starts again.
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Debian does not package qemu-plugin.h. These are the few calls used, with their handles as plain pointers.
typedef void on_translation(uint64_t plugin, void *block);
typedef void on_block(unsigned thread, void *data);
typedef void on_access(unsigned thread, uint32_t kind, uint64_t address, void *data);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, on_translation *callback);
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, on_block *callback, int registers, void *data);
void qemu_plugin_register_vcpu_mem_cb(void *instruction, on_access *callback, int registers, int kinds, void *data);
uint64_t qemu_plugin_tb_vaddr(const void *block);
size_t qemu_plugin_tb_n_insns(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t index);
enum { NO_REGISTERS = 0, LOADS_AND_STORES = 3 };

const int qemu_plugin_version = PLUGIN_VERSION;

#define MARK "end_of_trace"
enum { MAX_FUNCTIONS = 1 << 16 };

static struct function {
  uint64_t start, size;
  bool is_mark;
} functions[MAX_FUNCTIONS];
static size_t function_count;
static FILE *output;
static bool saw_liftoff, saw_turbofan;

static struct trace {
  uint64_t blocks, path, addresses;
  // The path outside WebAssembly since its last block.
  uint64_t detour;
} trace;

static uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 32);
}

// V8 writes a function's line before it first runs the function, and so before QEMU translates it.
static void read_new_functions(void) {
  static FILE *map;
  char line[4096];
  if (!map) {
    snprintf(line, sizeof line, "/tmp/perf-%d.map", getpid());
    map = fopen(line, "r");
    if (!map)
      return;
    // V8 keeps it open, and nothing else needs it.
    unlink(line);
  }
  while (function_count < MAX_FUNCTIONS && fgets(line, sizeof line, map)) {
    struct function *next = &functions[function_count];
    bool is_liftoff = strstr(line, "-liftoff\n"), is_turbofan = strstr(line, "-turbofan\n");
    if (!is_liftoff && !is_turbofan)
      continue;
    saw_liftoff |= is_liftoff;
    saw_turbofan |= is_turbofan;
    next->is_mark = strstr(line, MARK);
    if (sscanf(line, "%" SCNx64 " %" SCNx64, &next->start, &next->size) == 2)
      function_count++;
  }
  clearerr(map);
}

static void run_outside(unsigned thread, void *address) {
  if (thread == 0)
    trace.detour = mix(trace.detour, (uintptr_t)address);
}

// A detour that ends in the middle of a function was a call to one of the engine's helpers, and counts.
static void run_inside(unsigned thread, void *address) {
  trace.path = mix(mix(trace.path, trace.detour), (uintptr_t)address);
  trace.detour = 0;
  trace.blocks++;
}

// One that ends at a function's start was JavaScript, whose path varies with its caches and its collector.
static void enter_function(unsigned thread, void *address) {
  trace.detour = 0;
  run_inside(thread, address);
}

static void touch(unsigned thread, uint32_t kind, uint64_t address, void *data) {
  // QEMU also reports some accesses of the uninstrumented code that follows.
  if (trace.detour == 0)
    trace.addresses = mix(trace.addresses, address);
}

static void report(unsigned thread, void *address) {
  fprintf(output, "%" PRIu64 " %" PRIx64 " %" PRIx64 " %s%s\n", trace.blocks, trace.path, trace.addresses,
          saw_liftoff ? "liftoff" : "", saw_turbofan ? "turbofan" : "");
  fflush(output);
  trace = (struct trace){0};
}

static void translate(uint64_t plugin, void *block) {
  const uint64_t address = qemu_plugin_tb_vaddr(block);
  on_block *run = run_outside;
  read_new_functions();
  for (size_t i = 0; i < function_count; i++) {
    const uint64_t offset = address - functions[i].start;
    if (functions[i].is_mark && offset == 0)
      run = report;
    else if (!functions[i].is_mark && offset < functions[i].size)
      run = offset == 0 ? enter_function : run_inside;
  }
  qemu_plugin_register_vcpu_tb_exec_cb(block, run, NO_REGISTERS, (void *)(uintptr_t)address);
  if (run == run_outside || run == report)
    return;
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
    qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, i), touch, NO_REGISTERS, LOADS_AND_STORES, NULL);
  }
}

int qemu_plugin_install(uint64_t plugin, const void *about, int count, char **arguments) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, translate);
  output = fopen(strchr(arguments[0], '=') + 1, "a");
  return !output;
}
