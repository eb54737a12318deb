package gridtide;

import java.io.*;
import java.nio.file.*;

/** What the probes and the switches in a source call. See source/src/probes.rs. */
public final class Probes {
    private static final int STOPPED = 99, TIME = 1, SAMPLE_MILLISECONDS = 2, FIRST_CHOICE = 3;
    private static final String HOME = System.getenv("GRIDTIDE_RUN");

    private static final long[] settings = readSettings();
    private static final long[] counts = new long[(int) settings[2]];
    private static long stepsLeft = settings[0];
    private static int current = -1;
    private static OutputStream trace;

    private Probes() {}

    static {
        if (settings[1] != 0) {
            Thread sampler = new Thread(Probes::sample);
            sampler.setDaemon(true);
            sampler.start();
        }
    }

    public static int pick(int site) {
        if (site < 0) System.exit(STOPPED);
        for (int at = FIRST_CHOICE; at < settings.length; at += 2) {
            if (settings[at] == site) return (int) settings[at + 1];
        }
        return 0;
    }

    public static void step() {
        if (--stepsLeft < 0) System.exit(STOPPED);
    }

    public static boolean at(int probe) {
        current = probe;
        long count = ++counts[probe];
        if ((count & (count - 1)) == 0) {
            note(probe, 0);
            if (count > stepsLeft) System.exit(STOPPED);
        }
        return true;
    }

    private static long[] readSettings() {
        try {
            String[] words = new String(Files.readAllBytes(Paths.get(HOME, "probes"))).split(" ");
            long[] numbers = new long[words.length];
            for (int at = 0; at < words.length; at++) numbers[at] = Long.parseLong(words[at]);
            return numbers;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static synchronized void note(int probe, long cost) {
        try {
            if (trace == null) trace = new FileOutputStream(new File(HOME, "trace"));
            StringBuilder line = new StringBuilder().append(probe).append(' ').append(counts[probe]);
            trace.write(line.append(' ').append(cost).append('\n').toString().getBytes());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static long read() {
        Runtime runtime = Runtime.getRuntime();
        return settings[1] == TIME ? System.nanoTime() : runtime.totalMemory() - runtime.freeMemory();
    }

    private static void sample() {
        for (long last = read(); ; ) {
            java.util.concurrent.locks.LockSupport.parkNanos(SAMPLE_MILLISECONDS * 1_000_000L);
            int probe = current;
            long now = read();
            if (probe >= 0 && now > last) note(probe, now - last);
            last = Math.max(last, now);
        }
    }
}
