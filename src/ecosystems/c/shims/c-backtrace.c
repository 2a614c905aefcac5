/* Loaded before a test program, to print where it crashes. c-run.cjs turns the addresses into names. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>

enum { MAX_FRAMES = 40, OWN_FRAMES = 2 };

/* The handler must still run when the program has used up its stack. */
static char spare_stack[1 << 17];

static void print_frames(int number) {
  void *frames[MAX_FRAMES];
  int count = backtrace(frames, MAX_FRAMES);
  for (int index = OWN_FRAMES; index < count; index++) {
    Dl_info place;
    /* All but the first are return addresses, which may lie on the line after the call. */
    char *address = (char *)frames[index] - (index > OWN_FRAMES);
    if (dladdr(address, &place))
      dprintf(2, "\n[firstfail: frame] 0x%lx %s", (unsigned long)(address - (char *)place.dli_fbase), place.dli_fname);
  }
  dprintf(2, "\n");
  raise(number);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
  const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
  stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_handler = print_frames, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  void *first;
  /* The first call loads a library, which is not safe inside a handler. */
  backtrace(&first, 1);
  sigaltstack(&stack, NULL);
  for (unsigned index = 0; index < sizeof crashes / sizeof *crashes; index++) sigaction(crashes[index], &action, NULL);
  /* What a test printed before it crashed would otherwise be lost. */
  setvbuf(stdout, NULL, _IOLBF, 0);
}
