class A { public static void main(String[] words) {
    int[] a = new int[new java.util.Scanner(System.in).nextInt()];
    a[1]++;
} }
