package java

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
)

// ErrMissing says how to get Java.
var ErrMissing = errors.New("this needs a JDK, version 11 or later, with its javac: get one from " +
	"https://adoptium.net, or on Debian and Ubuntu with \"apt install default-jdk-headless\"")

// JDK is this machine's Java.
type JDK struct{ javac, java string }

// Find looks on the path, and then in JAVA_HOME.
func Find() (JDK, error) {
	javac, err := exec.LookPath("javac")
	if home := os.Getenv("JAVA_HOME"); err != nil && home != "" {
		javac, err = exec.LookPath(filepath.Join(home, "bin", "javac"))
	}
	if err != nil {
		return JDK{}, ErrMissing
	}
	// The java on the path may be an older one, which cannot run what this javac makes.
	target, _ := filepath.EvalSymlinks(javac) // "" finds none
	java, err := exec.LookPath(filepath.Join(filepath.Dir(target), "java"))
	if err != nil {
		java, err = exec.LookPath("java")
	}
	if err != nil {
		return JDK{}, ErrMissing
	}
	return JDK{javac, java}, nil
}

// Settings returns the variables that Java needs, whatever the user's own are. This one lets a class be "Würfel".
func Settings() []string { return []string{"LC_ALL=C.UTF-8"} }

// quickStart suits a Java that runs for a second or two, and leaves no file behind when it is killed.
var quickStart = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"}

// plainText makes Java write UTF-8, and English, on any system.
var plainText = []string{
	"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Duser.language=en",
}
