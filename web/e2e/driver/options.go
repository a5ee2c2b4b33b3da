package driver

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
)

// Option changes the device that a page believes it is on.
type Option func(*Page)

// Set applies options to an open page.
func (p *Page) Set(options ...Option) {
	p.t.Helper()
	for _, option := range options {
		option(p)
	}
}

// Window is a desktop window with a mouse. A page starts as Window(1366, 768).
func Window(width, height int) Option { return screen(width, height, false) }

// Phone is a touch screen.
func Phone(width, height int) Option { return screen(width, height, true) }

func screen(width, height int, touch bool) Option {
	return func(p *Page) {
		Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
			Width: int64(width), Height: int64(height), DeviceScaleFactor: 1, Mobile: touch,
		})
		Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: touch})
	}
}

// Media sets a media feature, such as "forced-colors" to "active", and keeps the others.
func Media(feature, value string) Option {
	return func(p *Page) {
		p.media = append(p.media, &emulation.MediaFeature{Name: feature, Value: value})
		Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: p.media})
	}
}

// Theme is the system's colour scheme: "light" or "dark".
func Theme(scheme string) Option { return Media("prefers-color-scheme", scheme) }

// FontSize is the browser's setting for the size of text, in pixels.
func FontSize(pixels int) Option {
	return func(p *Page) {
		sizes := &page.FontSizes{Standard: int64(pixels), Fixed: int64(pixels)}
		Call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: sizes})
	}
}

// Script runs in every document and frame before any script of their own.
func Script(source string) Option {
	return func(p *Page) {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	}
}

// SlowCPU makes the page's own thread so many times slower.
func SlowCPU(times float64) Option {
	return func(p *Page) {
		Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	}
}

// NoJavaScript turns the page's own scripts off. The driver's still run.
func NoJavaScript() Option {
	return func(p *Page) {
		Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	}
}

// KeepMemory makes window.wasmMemory the program's memory, which the loader keeps to itself.
var KeepMemory = Script(`const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => {
		const instance = await instantiate(...args);
		window.wasmMemory = instance.exports?.mem; // the program that runs comes last; the decoder has none
		return instance;
	}`)
