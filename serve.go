// Anneal serves the built playground as static files. `make run` builds the site and starts it.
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
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

const defaultAddr = "127.0.0.1:8080"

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
var hashedName = regexp.MustCompile(`-[0-9a-f]{12}\.\w+$`)

func main() {
	addr := flag.String("addr", defaultAddr, "`host:port` to listen on; port 0 picks a free one")
	dir := flag.String("dir", "web/dist", "`folder` that holds the built site")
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

// serve serves the site in dir until the process ends. It returns only on failure.
func serve(addr, dir string) error {
	site := os.DirFS(dir)
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return fmt.Errorf("no built site in %q: run `make build`, or name its folder with -dir", dir)
	}
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	fmt.Printf("Anneal is at %s (Ctrl+C stops it)\n", localURL(listener.Addr().(*net.TCPAddr)))
	server := &http.Server{Handler: siteHandler(site), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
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
		name := r.PathValue("name")
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		content, err := fs.ReadFile(site, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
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
