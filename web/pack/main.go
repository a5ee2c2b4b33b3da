// Pack builds the static site, its zip and the one-file copies, and can serve
// the site for a look. It is run from the project's root, by build.sh.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"

	"robotworld/web/pack/site"
)

const (
	standardApp  = "./app"
	standardPort = "8080"

	portUsage = "the `port` to serve on: " + standardPort + ", or " + site.PreviewPort + " with -app; " +
		"any free one is used if it is taken"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write to")
	pkg := flag.String("app", standardApp, "the main `package` to compile, or one Go file from anywhere")
	serving := flag.Bool("serve", false, "serve the site on loopback after building it")
	port := flag.String("port", "", portUsage)
	flag.Parse()
	log.SetFlags(0)

	ctx := context.Background()
	app, err := compile(ctx, *pkg)
	if err != nil {
		log.Fatal(err)
	}
	release, err := site.Assemble(os.DirFS("web"), app)
	if err != nil {
		log.Fatal(err)
	}
	if err := release.Write(*out); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Built release %s in %s: a page of %d kB and a program of %d kB.\n",
		release.ID, *out, len(release.Files[site.Page])/1000, len(app.Games.Packed)/1000)
	if app.Classroom != nil {
		fmt.Printf("The teacher's tools are in a second program of %d kB.\n", len(app.Classroom.Packed)/1000)
	}
	if page, has := release.Files[site.WithPython]; has {
		fmt.Printf("The one-file copy with Python, %s, has %d kB.\n", site.WithPython, len(page)/1000)
	}
	if !*serving {
		return
	}

	handler := http.FileServer(http.Dir(filepath.Join(*out, site.Folder)))
	usualPort := standardPort
	if *pkg != standardApp {
		handler = release.Preview()
		usualPort = site.PreviewPort
	}
	log.Fatal(site.Serve(ctx, handler, cmp.Or(*port, usualPort), func(address string) {
		fmt.Printf("Play at %s (Ctrl+C stops)\n", address)
	}))
}

func compile(ctx context.Context, pkg string) (site.App, error) {
	if pkg != standardApp {
		return site.Compile(ctx, pkg)
	}
	app, err := site.CompileApp(ctx)
	if err == nil && app.Decoder == nil {
		fmt.Println("The programs are packed with gzip. With Node.js and npm, build.sh makes them a third smaller.")
		fmt.Println("The workshop is left out, since its Python and its editor come from npm.")
		fmt.Println("So is " + site.WithPython + ", and this site cannot give out or mark code tasks.")
	}
	return app, err
}
