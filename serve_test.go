package main

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const wasmName = "engine-AB2C7XYZ.wasm"

func testSite() fstest.MapFS {
	return fstest.MapFS{
		"index.html":           {Data: []byte("the page")},
		"anneal-playground.js": {Data: []byte("the element")},
		"bridge-platform.js":   {Data: []byte("eight letters, but no hash")},
		"anneal.js":            {Data: []byte("the bridge")},
		"main-0K4M9QRS.css":    {Data: []byte("the styles")},
		"notes/data.unknown":   {Data: []byte("<html>")},
		wasmName:               {Data: []byte("\x00asm" + strings.Repeat("anneal", 1000))},
	}
}

func get(site fs.FS, target string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, target, http.NoBody)
	request.Header = header
	response := httptest.NewRecorder()
	siteHandler(site).ServeHTTP(response, request)
	return response
}

func TestFilesHaveTheirTypeAndCachePolicy(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	site := testSite()
	for _, test := range []struct{ target, file, contentType, cache string }{
		{"/", "index.html", "text/html; charset=utf-8", "no-cache"},
		{"/index.html?a=1", "index.html", "text/html; charset=utf-8", "no-cache"},
		{"/anneal.js", "anneal.js", "text/javascript; charset=utf-8", "no-cache"},
		{"/anneal-playground.js", "anneal-playground.js", "text/javascript; charset=utf-8", "no-cache"},
		{"/bridge-platform.js", "bridge-platform.js", "text/javascript; charset=utf-8", "no-cache"},
		{"/main-0K4M9QRS.css", "main-0K4M9QRS.css", "text/css; charset=utf-8", forever},
		{"/" + wasmName, wasmName, "application/wasm", forever},
		{"/notes/data.unknown", "notes/data.unknown", "application/octet-stream", "no-cache"},
	} {
		response := get(site, test.target, nil)
		if response.Code != http.StatusOK || response.Body.String() != string(site[test.file].Data) {
			t.Errorf("%s: status %d, body %.20q; want 200 and %s", test.target, response.Code, response.Body, test.file)
		}
		if got := response.Header().Get("Content-Type"); got != test.contentType {
			t.Errorf("%s: Content-Type %q, want %q", test.target, got, test.contentType)
		}
		if got := response.Header().Get("Cache-Control"); got != test.cache {
			t.Errorf("%s: Cache-Control %q, want %q", test.target, got, test.cache)
		}
	}
}

func TestOtherOriginsMayReadEveryAnswer(t *testing.T) {
	for _, target := range []string{"/", "/anneal.js", "/" + wasmName, "/gone.wasm"} {
		if got := get(testSite(), target, nil).Header().Get("Access-Control-Allow-Origin"); got != "*" {
			t.Errorf("%s: Access-Control-Allow-Origin %q, want *", target, got)
		}
	}
}

func TestWasmIsCompressed(t *testing.T) {
	site := testSite()
	want := string(site[wasmName].Data)
	response := get(site, "/"+wasmName, http.Header{"Accept-Encoding": {"gzip"}})
	if encoding := response.Header().Get("Content-Encoding"); encoding != "gzip" || response.Body.Len() > len(want)/10 {
		t.Fatalf("sent %d of %d bytes with Content-Encoding %q", response.Body.Len(), len(want), encoding)
	}
	reader, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(reader); err != nil || string(got) != want {
		t.Errorf("the body does not decompress to the file (error: %v)", err)
	}
}

func TestRebuiltFileReplacesTheCachedOne(t *testing.T) {
	site := testSite()
	cached := http.Header{"If-None-Match": {get(site, "/", nil).Header().Get("ETag")}}
	if code := get(site, "/", cached).Code; code != http.StatusNotModified {
		t.Errorf("unchanged file: status %d, want 304", code)
	}
	site["index.html"].Data = []byte("new page") // of the same size and modification time
	if body := get(site, "/", cached).Body.String(); body != "new page" {
		t.Errorf("rebuilt file: body %q, want the new page", body)
	}
}

func TestOnlyFilesInTheSiteAreServed(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	if err := os.CopyFS(dir, testSite()); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(parent, "outside.txt"), []byte("private"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, target := range []string{"/notes", "/notes/", "/gone-0K4M9QRS.js", "/..%2Foutside.txt"} {
		response := get(os.DirFS(dir), target, nil)
		if cache := response.Header().Get("Cache-Control"); response.Code != http.StatusNotFound || cache != "" {
			t.Errorf("%s: status %d, Cache-Control %q; want an uncached 404", target, response.Code, cache)
		}
	}
}

func TestDefaultAddressIsLoopback(t *testing.T) {
	if !netip.MustParseAddrPort(defaultAddr).Addr().IsLoopback() {
		t.Errorf("the default address %s is open to other machines", defaultAddr)
	}
}

func TestLocalURL(t *testing.T) {
	for addr, want := range map[string]string{
		"127.0.0.1:8080": "http://127.0.0.1:8080/",
		"[::1]:8080":     "http://[::1]:8080/",
		"[::]:9000":      "http://localhost:9000/",
	} {
		if got := localURL(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr))); got != want {
			t.Errorf("localURL(%s) = %s, want %s", addr, got, want)
		}
	}
}

func TestTakenPortIsExplained(t *testing.T) {
	first, err := listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	addr := first.Addr().String()
	if _, err := listen(addr); err == nil || !strings.HasPrefix(err.Error(), addr+" is already in use: stop") {
		t.Errorf("listening twice on %s: error %v", addr, err)
	}
}

func TestSiteIsChosenInOrder(t *testing.T) {
	page := func(text string) fs.FS { return fstest.MapFS{"index.html": {Data: []byte(text)}} }
	t.Chdir(t.TempDir())
	for _, dir := range []string{"named", defaultDir} {
		if err := os.CopyFS(dir, page(dir)); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		dir    string
		inside fs.FS
		want   string
	}{
		{"named", page("inside"), "named"},
		{"", page("inside"), "inside"},
		{"", nil, defaultDir},
	} {
		site, err := findSite(test.dir, test.inside)
		if err != nil {
			t.Fatal(err)
		}
		if got := get(site, "/", nil).Body.String(); got != test.want {
			t.Errorf("served the site %q, want %q", got, test.want)
		}
	}
}

func TestMissingSiteIsExplained(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := findSite("", nil); err == nil || !strings.Contains(err.Error(), "make dist") {
		t.Errorf("no site anywhere: error %v", err)
	}
	if _, err := findSite("mistyped", testSite()); err == nil || !strings.Contains(err.Error(), `"mistyped"`) {
		t.Errorf("a folder that does not exist: error %v", err)
	}
}

func TestALinkWithAnEscapedHashIsRedirected(t *testing.T) {
	for target, want := range map[string]string{
		"/%23v1.abc":                   "./#v1.abc",
		"/notes/embed.html%23v1.abc?a": "./embed.html?a#v1.abc",
		"/https:%23v1.abc":             "./https:#v1.abc",
	} {
		response := get(testSite(), target, nil)
		if got := response.Header().Get("Location"); response.Code != http.StatusFound || got != want {
			t.Errorf("%s: status %d to %q, want %q", target, response.Code, got, want)
		}
	}
}
