package site

// This file lists all that the build leaves out of go-app. Go's linker cannot drop these parts by itself.
// Code that uses one of them does not compile, and a line here that no longer fits go-app stops the build.

// goAppServer is left out of every page. The browser never calls it, but the mere
// import of net/http brings in TLS and its cryptography.
var goAppServer = []omission{
	{file: "pkg/app/http.go", whole: true},
	{
		file:         "pkg/app/wasm.go",
		declarations: []string{"GenerateStaticWebsite"},
		lines:        []string{`"runtime"`, goAppErrors},
	},
	{
		file: "pkg/app/resource.go",
		declarations: []string{
			"LocalDir", "localResourceResolver", "localResourceResolver.Resolve",
			"PrefixedLocation", "prefixedResourceResolver", "prefixedResourceResolver.Resolve", "GitHubPages",
		},
		lines: []string{`"net/http"`},
	},
}

// goAppUnused is left out of RobotWorld's own programs too: routes, stored state, actions, ciphers, notifications
// and the writing of HTML as text, which bring in JSON, regular expressions and HTML's table of entities.
// Somebody's own page may use them.
var goAppUnused = []omission{
	{file: "pkg/app/browser.go", whole: true},
	{file: "pkg/app/crypto.go", whole: true},
	{file: "pkg/app/notfound.go", whole: true},
	{file: "pkg/app/notification.go", whole: true},
	{file: "pkg/app/page.go", whole: true},
	{file: "pkg/app/route.go", whole: true},
	{file: "pkg/app/state.go", whole: true},
	{file: "pkg/app/storage.go", whole: true},
	{
		file:         "pkg/app/app.go",
		declarations: []string{"RunWhenOnBrowser", "Route", "RouteWithRegexp"},
		lines:        []string{`"context"`, "routes = makeRouter()"},
	},
	// What a component draws if it has no Render of its own brings in three types of element.
	{file: "pkg/app/component.go", declarations: []string{"Compo.Render"}, lines: []string{`"reflect"`, `"strings"`}},
	{
		file: "pkg/app/context.go",
		declarations: []string{
			"Context.page", "Context.Page",
			"Context.appUpdatable", "Context.AppUpdateAvailable", "Context.Notifications",
			"Context.navigate", "Context.Navigate", "Context.NavigateTo",
			"Context.localStorage", "Context.LocalStorage", "Context.sessionStorage", "Context.SessionStorage",
			"Context.DeviceID", "Context.cryptoKey", "Context.Encrypt", "Context.Decrypt",
			"Context.observeState", "Context.ObserveState", "Context.getState", "Context.GetState",
			"Context.setState", "Context.SetState", "Context.delState", "Context.DelState",
			"Context.handleAction", "Context.Handle",
			"Context.postAction", "Context.NewAction", "Context.NewActionWithValue",
		},
		lines: []string{`"encoding/json"`, `"net/url"`, `"strings"`, `"github.com/google/uuid"`, goAppErrors},
	},
	{
		file: "pkg/app/engine.go",
		declarations: []string{
			"newEngine", "engineX.Start", "engineX.Encode", "engineX.browser", "engineX.initBrowser",
			"engineX.localStorage", "engineX.sessionStorage", "engineX.states",
			"engineX.routes", "engineX.originPage", "engineX.lastVisitedURL", "engineX.page",
			"engineX.Navigate", "engineX.externalNavigation", "engineX.mailTo", "engineX.internalURL",
		},
		lines: []string{
			`"bytes"`, `"encoding/json"`, `"net/url"`, `"reflect"`, `"strings"`, `"time"`,
			"appUpdatable: e.browser.AppUpdatable,", "page: e.page,", "navigate: e.Navigate,",
			"localStorage: e.localStorage,", "sessionStorage: e.sessionStorage,",
			"observeState: e.states.Observe,", "getState: e.states.Get,",
			"setState: e.states.Set,", "delState: e.states.Delete,", "e.states.Cleanup()",
			"handleAction: e.actions.Handle,", "postAction: e.actions.Post,", "e.actions.Cleanup()",
		},
	},
	{
		file:  "pkg/app/js.go",
		lines: []string{`"net/url"`, "URL() *url.URL", "addHistory(u *url.URL)", "replaceHistory(u *url.URL)"},
	},
	{
		file:         "pkg/app/js_wasm.go",
		declarations: []string{"browserWindow.URL", "browserWindow.addHistory", "browserWindow.replaceHistory"},
		lines:        []string{`"net/url"`},
	},
	// A browser logs to its console. This other logger brings in the writing of files.
	{file: "pkg/app/log.go", declarations: []string{"serverLog"}, lines: []string{"DefaultLogger = serverLog"}},
	{
		file: "pkg/app/node.go",
		declarations: []string{
			"HTMLString", "PrintHTML", "nodeManager.Encode", "nodeManager.encode", "nodeManager.encodeText",
			"nodeManager.encodeIndent", "nodeManager.encodeHTML", "nodeManager.encodeHTMLAttribute",
			"nodeManager.encodeComponent", "nodeManager.encodeRawHTML",
		},
		lines: []string{`"bytes"`, `"html"`, `"io"`, `"strconv"`},
	},
	{file: "pkg/app/strings.go", declarations: []string{"jsonString"}, lines: []string{`"encoding/json"`}},
	{
		file:         "pkg/app/testing.go",
		declarations: []string{"NewTestEngine"},
		lines:        []string{`"net/url"`},
		added: `func NewTestEngine() TestEngine {
			return &engineX{
				ctx:        context.Background(),
				resolveURL: func(address string) string { return address },
				dispatches: make(chan func(), 4096),
				defers:     make(chan func(), 4096),
			}
		}`,
	},
	{
		file: "pkg/errors/errors.go",
		declarations: []string{
			"Encoder", "init", "SetInlineEncoder", "SetIndentEncoder", "Error.MarshalJSON", "Error.Error",
		},
		lines: []string{`"encoding/json"`},
		added: `func (e Error) Error() string { return fmt.Sprintln(e.Line, e.Message, e.Tags, e.WrappedErr) }`,
	},
}

// goAppErrors is the line that imports go-app's own errors.
const goAppErrors = `"` + goApp + `/pkg/errors"`
