fun main() {
    val a = IntArray(readLine()!!.split(' ')[0].toInt())
    a[1]++
}
