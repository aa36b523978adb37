/* Linked into a student's C or C++ program on Linux. If the program crashes, this prints the
 * source line of each active call, and then lets the crash go on. It is valid C and valid C++. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <execinfo.h>

/* The first calls are this handler and the system's return from it. The third one crashed. */
enum { MAX_CALLS = 40, CRASHED_CALL = 2, FIXED_ARGUMENTS = 3 };

static void print_places(int signal_number) {
    static char program[32], addresses[MAX_CALLS][24];
    static char *arguments[FIXED_ARGUMENTS + MAX_CALLS + 1] = {(char *)"addr2line", (char *)"-e", program};
    void *calls[MAX_CALLS];
    int count = backtrace(calls, MAX_CALLS);
    snprintf(program, sizeof program, "/proc/%d/exe", (int)getpid());
    for (int call = CRASHED_CALL; call < count; call++) {
        /* A return address lies just after its call, which may be on the next line. */
        snprintf(addresses[call], sizeof addresses[call], "%p", (char *)calls[call] - (call > CRASHED_CALL));
        arguments[FIXED_ARGUMENTS + call - CRASHED_CALL] = addresses[call];
    }
    fflush(stdout);
    fputs("\n[active calls]\n", stderr);
    if (vfork() == 0) {
        execvp(arguments[0], arguments);
        _exit(1);
    }
    wait(NULL);
    raise(signal_number);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    /* After endless recursion, the program's own stack has no room for the handler. */
    static char spare_stack[1 << 17];
    static stack_t stack;
    static struct sigaction action;
    void *call;
    /* The first backtrace loads a library, which might not work any more after a crash. */
    backtrace(&call, 1);
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, NULL);
    action.sa_handler = print_places;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGFPE, &action, NULL);
    sigaction(SIGABRT, &action, NULL);
}
#endif
