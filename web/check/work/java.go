package work

import (
	"context"
	"time"

	"robotworld/engine/exercises"
	"robotworld/web/check/process"
	"robotworld/web/check/source"
	"robotworld/web/java"
)

type javaLanguage struct{}

func (javaLanguage) Reword(step exercises.Exercise) exercises.Exercise { return java.Reword(step) }

func (javaLanguage) FileName(file *exercises.File) string { return java.ClassOf(file) + java.Ending }

func (javaLanguage) ending() string { return java.Ending }

func (javaLanguage) locate(folder string, file *exercises.File) (string, error) {
	return java.Locate(folder, java.ClassOf(file))
}

func (javaLanguage) prepare(ctx context.Context, own source.File, file *exercises.File, dir string) (Program, error) {
	jdk, err := java.Find()
	if err != nil {
		return Program{}, err
	}
	compiled, err := jdk.Compile(ctx, own, java.ClassOf(file), dir)
	command := process.Command{Args: compiled.Args, Dir: compiled.Folder, Env: java.Settings(), Grace: 10 * time.Second}
	return Program{Command: command, Files: compiled.Files, Fault: compiled.Fault, Translate: java.Translate}, err
}
