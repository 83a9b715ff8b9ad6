/* Stands in for libasound.so.2: a device that runs dry at every tenth write, and stays stopped until it
   is recovered. It writes "THREAD CALL FRAMES" lines to the file named by ALSA_SHIM_LOG. */
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int writes, is_stopped;

static int note(const char *call, unsigned long frames) {
    FILE *log = fopen(getenv("ALSA_SHIM_LOG"), "a");
    fprintf(log, "%d %s %lu\n", gettid(), call, frames);
    return fclose(log);
}

int snd_pcm_open(void) { return note("open", 0); }
int snd_pcm_close(void) { return note("close", 0); }
int snd_pcm_recover(void) { return is_stopped = 0; }
int snd_pcm_prepare(void) { return is_stopped = 0; }
int snd_pcm_drain(void) { return 0; }
int snd_pcm_nonblock(void) { return 0; }
int snd_pcm_set_params(void) { return 0; }
int snd_lib_error_set_handler(void) { return 0; }

long snd_pcm_writei(void *pcm, const void *samples, unsigned long frames) {
    if (++writes % 10 == 0) is_stopped = 1;
    if (is_stopped) return -EPIPE;
    note("write", frames);
    return frames;
}
