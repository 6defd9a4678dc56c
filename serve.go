// Anneal serves the built playground as static files. `make run` builds the site and starts it,
// and `make dist` builds a server with the site inside.
//
// Usage:
//
//	anneal [-addr host:port] [-dir folder]
package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/anneal/anneal/web"
)

const (
	defaultAddr = "127.0.0.1:8080"
	defaultDir  = "web/dist"
)

const howToGetSite = `The site is built from the sources, which takes Go, Node 20+ with npm, and make:

    git clone https://github.com/anneal/anneal && cd anneal
    make run    # builds the site and serves it
    make dist   # builds a site archive, and a server with the site inside

To serve a site that is already built or unpacked, name its folder with -dir.`

// contentTypes stands in for package mime, whose answers depend on the operating system's
// settings. Browsers refuse modules and streamed wasm that arrive under the wrong type.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".gif":  "image/gif",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
	".ts":   "text/plain; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// hashedName matches the files that web/scripts/build.mjs names by their content.
var hashedName = regexp.MustCompile(`-[0-9A-Z]{8}\.\w+$`)

func main() {
	addr := flag.String("addr", defaultAddr, "`host:port` to listen on; port 0 picks a free one")
	dir := flag.String("dir", "", "`folder` that holds the built site (default: the site inside, or else "+defaultDir+")")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := serve(*addr, *dir); err != nil {
		fmt.Fprintln(os.Stderr, "anneal:", err)
		os.Exit(1)
	}
}

// serve serves the site until the process ends. It returns only on failure.
func serve(addr, dir string) error {
	site, err := findSite(dir, web.Site)
	if err != nil {
		return err
	}
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	fmt.Printf("Anneal is at %s (Ctrl+C stops it)\n", localURL(listener.Addr().(*net.TCPAddr)))
	server := &http.Server{Handler: siteHandler(site), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

// findSite prefers the folder that was asked for, then the site inside the program, then defaultDir.
func findSite(dir string, inside fs.FS) (fs.FS, error) {
	if dir == "" && inside != nil {
		return inside, nil
	}
	site := os.DirFS(cmp.Or(dir, defaultDir))
	switch _, err := fs.Stat(site, "index.html"); {
	case err == nil:
		return site, nil
	case dir != "":
		return nil, fmt.Errorf("no built site in %q: %w", dir, err)
	}
	return nil, fmt.Errorf("this server was built without the site, and there is none in %s.\n%s", defaultDir, howToGetSite)
}

func listen(addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048) // WSAEADDRINUSE
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("%s is already in use: stop the program that has it, or take any free port "+
			"with `make run ADDR=127.0.0.1:0` or -addr 127.0.0.1:0", addr)
	}
	return listener, err
}

// localURL returns the address at which a browser on this machine reaches a listener.
func localURL(addr *net.TCPAddr) string {
	host := addr.IP.String()
	if addr.IP.IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(addr.Port)) + "/"
}

// siteHandler serves the files of site, compressed for clients that accept it.
// A path that ends in "/" means its index.html. Folders are never listed.
func siteHandler(site fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{name...}", func(w http.ResponseWriter, r *http.Request) {
		// Embeds on other origins and in sandboxed frames need this to load modules and wasm,
		// and to tell a missing file from a failed connection.
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")

		name := r.PathValue("name")
		if strings.Contains(name, "#") {
			// A mail or chat program has escaped a link's "#". The target is relative, so that it stays on this site.
			page, fragment, _ := strings.Cut(path.Base(name), "#")
			header.Set("Location", (&url.URL{Path: "./" + page, RawQuery: r.URL.RawQuery, Fragment: fragment}).String())
			w.WriteHeader(http.StatusFound)
			return
		}
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		content, err := fs.ReadFile(site, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", cacheControl(name))
		// Modification times count whole seconds, and would miss a quick rebuild.
		// The tag is weak because compression changes the bytes sent.
		header.Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
	return gzhttp.GzipHandler(mux)
}

// cacheControl lets browsers keep a file named by its content, and makes them revalidate any other.
func cacheControl(name string) string {
	if hashedName.MatchString(name) {
		return "public, max-age=31536000, immutable"
	}
	return "no-cache"
}
