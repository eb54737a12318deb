package gridtide;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.jar.JarFile;

/**
 * Runs a program many times, each in a new class loader of one JVM: Worker CLASSES MAIN [ARGUMENT...].
 * MAIN is empty if CLASSES is a jar that names it. The protocol is in launcher/warm.rs.
 *
 * <p>The program's classes are changed as they are loaded, so that they use the public members of this
 * class in place of those of System and FileDescriptor, and the input file in place of /dev/stdin.
 */
public final class Worker {
    public static FileDescriptor in, out, err;

    private static final Set<String> REPLACED = new HashSet<>(Arrays.asList(
        "java/lang/System.exit",
        "java/io/FileDescriptor.in",
        "java/io/FileDescriptor.out",
        "java/io/FileDescriptor.err"));
    private static final String HOME = System.getenv("GRIDTIDE_RUN");
    private static final String INPUT = new File(HOME, "stdin").getPath();

    private static final ThreadGroup threads = new ThreadGroup("main");
    private static final List<Closeable> files = new ArrayList<>();
    /** The exit status of the present run, once it has one. */
    private static volatile Integer status;

    /** Leaves the program's code after System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    public static void exit(int code) throws IOException {
        finish(code);
        throw new Exit();
    }

    /** Ends the run. What the program has not flushed by now is lost, as it is when a JVM stops. */
    private static synchronized void finish(int code) throws IOException {
        if (status == null) {
            status = code & 255;
            for (Closeable file : files) file.close();
        }
    }

    public static void main(String[] words) throws Exception {
        InputStream requests = new FileInputStream(FileDescriptor.in);
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        Classes classes = new Classes(new File(words[0]));
        String main = words[1].isEmpty() ? mainClassOf(words[0]) : words[1];
        Properties properties = System.getProperties();
        try {
            replies.write("0\n".getBytes());
            while (requests.read() >= 0) {
                System.setProperties((Properties) properties.clone());
                run(classes.newLoader(), main, Arrays.copyOfRange(words, 2, words.length));
                replies.write((status + "\n").getBytes());
            }
        } finally {
            // The program may have left threads that would keep the JVM alive.
            Runtime.getRuntime().halt(0);
        }
    }

    private static String mainClassOf(String path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private static void run(ClassLoader loader, String name, String[] arguments) throws Exception {
        openStreams();
        Method main = loader.loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        boolean[] hasThrown = {true};
        Thread thread = new Thread(threads, "main") {
            @Override
            public void run() {
                try {
                    main.invoke(null, (Object) arguments);
                    hasThrown[0] = false;
                } catch (ReflectiveOperationException | LinkageError error) {
                    System.err.print("Exception in thread \"main\" ");
                    (error.getCause() == null ? error : error.getCause()).printStackTrace();
                }
            }
        };
        thread.setContextClassLoader(loader);
        thread.start();
        thread.join();
        awaitThreads();
        finish(hasThrown[0] ? 1 : 0);
    }

    private static void openStreams() throws IOException {
        FileInputStream input = new FileInputStream(INPUT);
        FileOutputStream output = new FileOutputStream(new File(HOME, "stdout"));
        FileOutputStream errors = new FileOutputStream(new File(HOME, "stderr"));
        files.clear();
        Collections.addAll(files, input, output, errors);
        status = null;
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true));
        System.setErr(new PrintStream(new BufferedOutputStream(errors), true));
    }

    /** Waits for the program's threads. One that only the JVM's end would stop ends the worker. */
    private static void awaitThreads() throws InterruptedException {
        Thread[] left = new Thread[1];
        while (threads.enumerate(left) > 0) {
            boolean isAbandoned = status != null || left[0].isDaemon();
            left[0].join(200);
            if (isAbandoned && left[0].isAlive()) throw new IllegalStateException();
        }
    }

    /** The program's class files, each read and changed once. */
    private static final class Classes {
        private final URLClassLoader source;
        private final Map<String, byte[]> changed = new HashMap<>();

        Classes(File path) throws IOException {
            source = new URLClassLoader(new URL[] {path.toURI().toURL()}, null);
        }

        ClassLoader newLoader() {
            return new ClassLoader(Worker.class.getClassLoader()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    // Kotlin's library is large, and keeps nothing of a run except in its input.
                    if (name.startsWith("kotlin.") && !name.startsWith("kotlin.io.")) return source.loadClass(name);
                    byte[] bytes = get(name);
                    return defineClass(name, bytes, 0, bytes.length);
                }
            };
        }

        private synchronized byte[] get(String name) throws ClassNotFoundException {
            if (!changed.containsKey(name)) {
                try (InputStream file = source.getResourceAsStream(name.replace('.', '/') + ".class")) {
                    if (file == null) throw new ClassNotFoundException(name);
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    for (int next; (next = file.read()) >= 0; ) bytes.write(next);
                    changed.put(name, new ClassFile(bytes.toByteArray()).redirected());
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
            return changed.get(name);
        }
    }

    /** A class file's table of constants, as section 4.4 of the JVM specification lays it out. */
    private static final class ClassFile {
        private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9, METHOD = 10;
        /** The bytes of a constant after its tag, for each tag. A text has its letters besides. */
        private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        private static final int COUNT_AT = 8;

        private final ByteBuffer bytes;
        /** Where each constant starts, or 0 for a number that is not used. */
        private final int[] starts;
        private int end = COUNT_AT + 2;

        ClassFile(byte[] file) {
            bytes = ByteBuffer.wrap(file);
            starts = new int[bytes.getChar(COUNT_AT)];
            for (int number = 1; number < starts.length; number++) {
                int tag = bytes.get(end);
                starts[number] = end;
                end += 1 + LENGTHS[tag] + (tag == TEXT ? bytes.getChar(end + 1) : 0);
                if (tag == LONG || tag == DOUBLE) number++;
            }
        }

        /** Where the constant starts that the one at `start` refers to first. */
        private int first(int start) {
            return starts[bytes.getChar(start + 1)];
        }

        private String text(int start) throws IOException {
            return new DataInputStream(new ByteArrayInputStream(bytes.array(), start + 1, end)).readUTF();
        }

        private String member(int start) throws IOException {
            return text(first(first(start))) + "." + text(first(starts[bytes.getChar(start + 3)]));
        }

        /** The file with three more constants, to which the old ones now refer where they must. */
        byte[] redirected() throws IOException {
            int workerName = starts.length, worker = workerName + 1, input = worker + 1;
            for (int start : starts) {
                int tag = start == 0 ? 0 : bytes.get(start);
                if ((tag == FIELD || tag == METHOD) && REPLACED.contains(member(start))) {
                    bytes.putChar(start + 1, (char) worker);
                } else if (tag == STRING && text(first(start)).equals("/dev/stdin")) {
                    bytes.putChar(start + 1, (char) input);
                }
            }
            bytes.putChar(COUNT_AT, (char) (input + 1));
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            DataOutputStream data = new DataOutputStream(file);
            data.write(bytes.array(), 0, end);
            data.writeByte(TEXT);
            data.writeUTF("gridtide/Worker");
            data.writeByte(CLASS);
            data.writeShort(workerName);
            data.writeByte(TEXT);
            data.writeUTF(INPUT);
            data.write(bytes.array(), end, bytes.capacity() - end);
            return file.toByteArray();
        }
    }
}
