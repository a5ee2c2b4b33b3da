//go:build !js

// This is the program that "go run ." runs. The browser runs page.go in its place.
package main

import "robotworld/web/lab"

func main() {
	lab.Run()
}
