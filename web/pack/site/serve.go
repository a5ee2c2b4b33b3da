package site

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"net"
	"net/http"
	"strings"
	"time"
)

// PreviewPort is the usual port for [Release.Preview]. It differs from that of
// the standard site, whose service worker would answer in its place.
const PreviewPort = "8081"

// idleWorker takes the place of a service worker, and answers no request.
const idleWorker = `addEventListener("install", () => skipWaiting());`

// Preview serves the release to somebody who is still working on it. Nothing is
// kept for offline play, so a reload always shows the latest build.
func (r Release) Preview() http.Handler {
	files := maps.Clone(r.Files)
	files[Worker] = []byte(idleWorker)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		name := cmp.Or(strings.TrimPrefix(request.URL.Path, "/"), Page)
		content, ok := files[name]
		if !ok {
			http.NotFound(w, request)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		http.ServeContent(w, request, name, time.Time{}, bytes.NewReader(content))
	})
}

// Serve answers on loopback, at port or else at any free one, until it fails.
// It calls ready with the address once a browser can open that.
func Serve(ctx context.Context, handler http.Handler, port string, ready func(address string)) error {
	var network net.ListenConfig
	listener, err := network.Listen(ctx, "tcp", "127.0.0.1:"+port)
	if err != nil {
		listener, err = network.Listen(ctx, "tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	ready("http://" + listener.Addr().String() + "/")
	server := http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
