// This program grades your robot. "go test" runs it for you. Run it yourself to use a debugger.
package main

import (
	"lab/robot"

	"robotworld/web/lab/grader"
)

func main() {
	grader.Robot(robot.Type).Main()
}
