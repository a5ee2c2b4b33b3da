// Handout writes the starter for Python or Java: a folder with the starting
// code, and the checker for every system. It is run from the project's root, by build.sh.
package main

import (
	"flag"
	"fmt"
	"log"

	"robotworld/web/internal/starter/destination"
)

func main() {
	log.SetFlags(0)
	site := flag.String("site", "", "the `address` of your RobotWorld site, for the links in failures")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: ./build.sh starter FOLDER python|java [-site ADDRESS]")
	}
	folder := flag.Arg(0)
	s := starter{
		Language: flag.Arg(1), Site: *site, checkout: ".", machines: destination.Machines, progress: log.Printf,
		goFlags: []string{"-trimpath"}, // students need not learn the names of the teacher's folders
	}
	if err := s.write(folder); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The starter is in %s. Begin with its README.md.\n", folder)
	if *site == "" {
		fmt.Println("With -site ADDRESS, a failure would link straight to its case on your RobotWorld site.")
	}
}
