//go:build site

package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var files embed.FS

func init() {
	Site, _ = fs.Sub(files, "dist") // fails only on a malformed name
}
