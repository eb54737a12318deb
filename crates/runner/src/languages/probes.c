// What the probes and the switches in a source call. See source/src/probes.rs.
// It is compiled apart from the source, whose names and macros could be anything.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

enum { STOPPED = 99, TIME = 1, SAMPLE_NANOSECONDS = 2000000, MOST_CHOICES = 64 };

static long long steps_left, *counts;
static int meter, choices[MOST_CHOICES][2], chosen;
static volatile int current = -1;
static FILE* trace;

static FILE* open_at_home(const char* name, const char* mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("GRIDTIDE_RUN"), name);
    FILE* file = fopen(path, mode);
    if (!file) _Exit(STOPPED);
    return file;
}

static void note(int probe, long long cost) {
    fprintf(trace, "%d %lld %lld\n", probe, counts[probe], cost);
    fflush(trace);
}

static long long read_meter(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (meter == TIME) return now.tv_sec * 1000000000LL + now.tv_nsec;
#ifdef _WIN32
    return 0;
#else
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
#endif
}

static void* sample(void* unused) {
    for (long long last = read_meter();;) {
        nanosleep(&(struct timespec){0, SAMPLE_NANOSECONDS}, NULL);
        int probe = current;
        long long now = read_meter();
        if (probe >= 0) note(probe, now - last);
        last = now;
    }
    return unused;
}

// A global's first value may call a probe before any constructor has run.
static void start(void) {
    FILE* settings = open_at_home("probes", "r");
    int probes;
    if (fscanf(settings, "%lld %d %d", &steps_left, &meter, &probes) != 3) _Exit(STOPPED);
    while (chosen < MOST_CHOICES && fscanf(settings, "%d %d", &choices[chosen][0], &choices[chosen][1]) == 2) chosen++;
    fclose(settings);
    counts = calloc(probes + 1, sizeof *counts);
    if (probes) trace = open_at_home("trace", "w");
    pthread_t sampler;
    if (meter) pthread_create(&sampler, NULL, sample, NULL);
}

int gridtide_pick(int site) {
    if (!counts) start();
    if (site < 0) _Exit(STOPPED);
    for (int at = 0; at < chosen; at++) {
        if (choices[at][0] == site) return choices[at][1];
    }
    return 0;
}

int gridtide_step(void) {
    if (!counts) start();
    if (--steps_left < 0) _Exit(STOPPED);
    return 1;
}

int gridtide_at(int probe) {
    if (!counts) start();
    current = probe;
    long long count = ++counts[probe];
    if (!(count & (count - 1))) {
        note(probe, 0);
        if (count > steps_left) _Exit(STOPPED);
    }
    return 1;
}
