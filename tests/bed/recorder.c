// Preloaded into every process of a bed. It records the arguments of each program that is started,
// which looking at /proc from time to time would mostly miss.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void record(char *const words[])
{
    int log = open("/run/bed/shared/arguments", O_WRONLY | O_APPEND | O_CLOEXEC);
    if (log < 0) {
        return;
    }
    for (; *words; words++) {
        if (write(log, *words, strlen(*words) + 1) < 0) {
            break;
        }
    }
    close(log);
}

__attribute__((constructor)) static void record_own(int count, char *const words[])
{
    (void)count;
    record(words);
}

// A static program, such as kubectl, loads no library. Its parent records for it.

int execve(const char *path, char *const argv[], char *const envp[])
{
    int (*next)(const char *, char *const[], char *const[]) = dlsym(RTLD_NEXT, "execve");
    record(argv);
    return next(path, argv, envp);
}

int execv(const char *path, char *const argv[])
{
    return execve(path, argv, environ);
}

int execvp(const char *file, char *const argv[])
{
    record(argv);
    return execvpe(file, argv, environ);
}
