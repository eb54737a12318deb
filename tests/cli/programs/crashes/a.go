package main
import "fmt"; func main() { var h int; fmt.Scan(&h); a := make([]int, h)
	a[1]++
}
