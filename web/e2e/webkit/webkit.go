// Package webkit drives WebKitGTK through WebDriver, just far enough to run scripts in a page.
package webkit

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience bounds the start and every command. Only a failing test waits this long.
const patience = 3 * time.Minute

// ErrMissing says how to get what [Find] looks for.
var ErrMissing = errors.New(`the WebKit tests need WebKitGTK's driver and a screen for it: ` +
	`install them ("sudo apt-get install webkit2gtk-driver xvfb")`)

// Find reports whether [Launch] has what it needs.
func Find() error {
	for _, name := range []string{"WebKitWebDriver", "Xvfb"} {
		if _, err := exec.LookPath(name); err != nil {
			return ErrMissing
		}
	}
	return nil
}

// object is a JSON object in a command.
type object = map[string]any

// Tab is one WebKit window. A method that cannot do its job fails the test.
type Tab struct {
	t       *testing.T
	session string // its address
}

// Launch starts a browser with a fresh profile, until t ends.
func Launch(t *testing.T) *Tab {
	t.Helper()
	port := freePort(t)
	home := t.TempDir()
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	driver.Env = append(os.Environ(), "DISPLAY=:"+startScreen(t), "WEBKIT_DISABLE_COMPOSITING_MODE=1",
		"XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home, "NO_AT_BRIDGE=1")
	start(t, driver)

	address := "http://127.0.0.1:" + port
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if _, err := send(http.MethodGet, address+"/status", nil); err == nil {
			break
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
	tab := &Tab{t: t, session: address + "/session"}
	wishes := object{"alwaysMatch": object{"timeouts": object{"script": patience.Milliseconds()}}}
	session, _ := tab.command("", object{"capabilities": wishes}).(object)
	tab.session += fmt.Sprint("/", session["sessionId"])
	t.Cleanup(func() {
		if _, err := send(http.MethodDelete, tab.session, nil); err != nil {
			t.Error(err)
		}
	})
	return tab
}

// Goto loads an address.
func (tab *Tab) Goto(address string) {
	tab.t.Helper()
	tab.command("/url", object{"url": address})
}

// Eval returns the value of a JavaScript expression, as text. It is awaited if it is a promise.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	return fmt.Sprint(tab.command("/execute/sync", object{"script": "return (" + expression + ")", "args": []any{}}))
}

func (tab *Tab) command(path string, params object) any {
	tab.t.Helper()
	body, err := json.Marshal(params)
	if err != nil {
		tab.t.Fatal(err)
	}
	value, err := send(http.MethodPost, tab.session+path, body)
	if err != nil {
		tab.t.Fatalf("%.300s: %v", body, err)
	}
	return value
}

func send(method, address string, body []byte) (any, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value any }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("WebKit says %v", reply.Value)
	}
	return reply.Value, nil
}

// startScreen returns the number of a display that nobody sees, since WebKitGTK runs only with one.
func startScreen(t *testing.T) string {
	t.Helper()
	screen := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
	output, err := screen.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, screen)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb has not started: %v", err)
	}
	return strings.TrimSpace(number)
}

func start(t *testing.T, process *exec.Cmd) {
	t.Helper()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Process.Signal(syscall.SIGTERM) // it may have ended by itself
		_ = process.Wait()
	})
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	_, port, _ := strings.Cut(listener.Addr().String(), ":")
	return port
}
