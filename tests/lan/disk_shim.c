// A bad disk, for LD_PRELOAD. Each variable turns on one fault:
//
//   DISK_SYNC_MS=N        each fsync and fdatasync takes N ms more
//   DISK_SYNC_GATE=PATH   they wait for as long as PATH exists
//   DISK_WRITE_GATE=PATH  so does each write to a file
//   DISK_NFS_LOCKS=1      an exclusive flock needs a file that is open for writing
//
// A call that waits at a gate first makes the folder PATH.reached.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static void wait_at_gate(const char *variable) {
    const char *gate = getenv(variable);
    if (!gate || access(gate, F_OK) != 0) return;
    char reached[PATH_MAX];
    snprintf(reached, sizeof reached, "%s.reached", gate);
    mkdir(reached, 0700);
    while (access(gate, F_OK) == 0) usleep(2000);
}

static void before_sync(void) {
    const char *ms = getenv("DISK_SYNC_MS");
    if (ms) usleep(1000 * atoi(ms));
    wait_at_gate("DISK_SYNC_GATE");
}

int fsync(int fd) {
    before_sync();
    return REAL(fsync)(fd);
}

int fdatasync(int fd) {
    before_sync();
    return REAL(fdatasync)(fd);
}

ssize_t write(int fd, const void *bytes, size_t count) {
    struct stat file;
    if (getenv("DISK_WRITE_GATE") && fd > STDERR_FILENO && fstat(fd, &file) == 0 && S_ISREG(file.st_mode)) {
        wait_at_gate("DISK_WRITE_GATE");
    }
    return REAL(write)(fd, bytes, count);
}

int flock(int fd, int operation) {
    if (getenv("DISK_NFS_LOCKS") && (operation & LOCK_EX) && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    return REAL(flock)(fd, operation);
}
