package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"robotworld/engine/grid"
)

// The ways to give a teacher's secret.
const (
	secretFlag     = "secret"
	secretFileFlag = "secret-file"
	secretVariable = "ROBOTWORLD_SECRET"

	standardInput   = "-"
	mostSecretBytes = 500 // which any pipe holds without a reader
)

// takeSecret returns "" if none is given. It leaves as little of one as it can where a student's program could look.
func takeSecret(o *options) (string, error) {
	secret, isInEnvironment := os.LookupEnv(secretVariable)
	if err := os.Unsetenv(secretVariable); err != nil {
		return "", err
	}
	var err error
	switch {
	case o.secret != nil && o.secretFile != nil:
		return "", errors.New("give either -secret or -secret-file")
	case o.secret != nil:
		secret = *o.secret
	case o.secretFile != nil:
		secret, err = readSecret(*o.secretFile)
	case !isInEnvironment:
		return "", nil
	}
	secret = strings.TrimSpace(secret) // as the page does
	switch {
	case err != nil:
		return "", fmt.Errorf("the secret cannot be read: %w", err)
	case secret == "":
		return "", errors.New("the secret is empty; give none at all to check on the visible cases")
	case len(secret) > mostSecretBytes:
		return "", fmt.Errorf("the secret is longer than the limit of %d bytes", mostSecretBytes)
	case isInEnvironment || o.secretFile == nil || *o.secretFile != standardInput:
		return secret, startAfresh(o.harmless, secret)
	default:
		return secret, nil
	}
}

func readSecret(path string) (string, error) {
	read := func() ([]byte, error) { return os.ReadFile(path) }
	if path == standardInput {
		read = func() ([]byte, error) { return io.ReadAll(os.Stdin) }
	}
	data, err := read()
	return grid.Decode(string(data)), err
}

// withoutSecret drops the options that give a secret or say where it is, along with their values.
func withoutSecret(args []string) (kept []string) {
	for i := 0; i < len(args); i++ {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		switch {
		case !strings.HasPrefix(args[i], "-") || name != secretFlag && name != secretFileFlag:
			kept = append(kept, args[i])
		case !hasValue:
			i++
		}
	}
	return kept
}
