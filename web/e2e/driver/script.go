package driver

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/runtime"
)

const pollInterval = 10 * time.Millisecond

// Scope is where a script can run: a [Page] or a [Document].
type Scope interface{ document() *Document }

func (d *Document) document() *Document { return d }

// Eval returns the value of a JavaScript expression, awaited if it is a
// promise. The expression has args as $0, $1 and so on.
func Eval[V any](in Scope, expression string, args ...any) V {
	d := in.document()
	d.page.t.Helper()
	var value V
	if err := d.evaluate(&value, expression, args); err != nil {
		d.page.t.Fatalf("%s: %v", quote(expression, args), err)
	}
	return value
}

// Run runs JavaScript statements, which may await, and have args as in [Eval].
func (d *Document) Run(statements string, args ...any) {
	d.page.t.Helper()
	Eval[any](d, "(async () => {"+statements+"\n})()", args...)
}

// Wait waits until an expression, as in [Eval], is truthy.
func (d *Document) Wait(expression string, args ...any) {
	d.page.t.Helper()
	d.waitFor(quote(expression, args), expression, args...)
}

// waitFor asks again after an error too, since a document may be on its way out.
func (d *Document) waitFor(what, expression string, args ...any) {
	d.page.t.Helper()
	var holds bool
	var err error
	deadline := time.Now().Add(patience)
	for range time.Tick(pollInterval) {
		if err = d.evaluate(&holds, "Boolean(await ("+expression+"))", args); err == nil && holds {
			return
		}
		if time.Now().After(deadline) {
			d.page.t.Fatalf("waited in vain for %s (last error: %v)\n%s", what, err, d.summary())
		}
	}
}

// summary tells what the document shows, to explain a failure.
func (d *Document) summary() string {
	const expression = `[location.href.slice(0, 200), JSON.stringify({...document.querySelector($0)?.dataset}),
		...[...document.querySelectorAll("[role=status], [role=alert], [data-notice]")]
			.map(e => e.textContent),
		"in " + innerWidth + "x" + innerHeight,
		...[...document.querySelectorAll("dialog[open], #rest")].map(e => "under " + e.outerHTML.slice(0, 200)),
	].join("\n")`
	var text string
	if err := d.evaluate(&text, expression, []any{Board}); err != nil {
		return err.Error()
	}
	return text
}

func (d *Document) evaluate(into any, expression string, args []any) error {
	result, err := d.send(expression, args, true)
	if err != nil || result.Value == nil {
		return err
	}
	return json.Unmarshal(result.Value, into)
}

func (d *Document) send(expression string, args []any, byValue bool) (*runtime.RemoteObject, error) {
	params := runtime.EvaluateParams{ReturnByValue: &byValue, AwaitPromise: new(true)}
	if d.parent != nil {
		var known bool
		params.ContextID, known = d.page.watcher.context(d.frame)
		if !known {
			return nil, errors.New("the frame has no document yet")
		}
	}
	var declarations strings.Builder
	for i, arg := range args {
		value, err := json.Marshal(arg)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&declarations, "const $%d = %s;", i, value)
	}
	params.Expression = "(async () => {" + declarations.String() + "return (" + expression + "\n)})()"
	reply, err := try(d.page, runtime.Evaluate, params)
	if err != nil {
		return nil, err
	}
	if reply.ExceptionDetails != nil {
		return nil, errors.New(describe(reply.ExceptionDetails))
	}
	return reply.Result, nil
}

func quote(expression string, args []any) string {
	return fmt.Sprintf("%.300s with %.200s", expression, fmt.Sprint(args))
}
