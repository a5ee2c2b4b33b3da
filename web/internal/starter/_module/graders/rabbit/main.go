// This program grades your rabbit. "go test" runs it for you. Run it yourself to use a debugger.
package main

import (
	"lab/rabbit"

	"robotworld/web/lab/grader"
)

func main() {
	grader.Rabbit(rabbit.Mind{}).Main()
}
