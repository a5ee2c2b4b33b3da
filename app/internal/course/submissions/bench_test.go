package submissions_test

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
)

func BenchmarkClassOf3000(b *testing.B) {
	students := make([]coursetest.Student, 3000)
	var lines strings.Builder
	var documents []string
	for i := range students {
		name := fmt.Sprint("Student ", i)
		students[i] = coursetest.Student{Name: name, Text: coursetest.Anchor(handIn)}
		lines.WriteString(name + " " + handIn + "\n")
		documents = append(documents, name+".docx", coursetest.Zip("word/document.xml", "<w:t>"+handIn+"</w:t>"))
	}
	for name, files := range map[string][]string{
		"Moodle":    {"a.csv", coursetest.Worksheet("10", students...), "a.zip", coursetest.MoodleZip(students...)},
		"lines":     {"a.txt", lines.String()},
		"documents": {"a.zip", coursetest.Zip(documents...)},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if class, err := readFiles(files...); len(class.Students) != len(students) {
					b.Fatal(len(class.Students), err)
				}
			}
		})
	}
}
