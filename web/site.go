// Package web holds the built site, for a server that is compiled with the build tag "site".
package web

import "io/fs"

// Site is the content of web/dist, or nil in a build without the tag.
// The tag exists because dist is not committed, and go install must work without it.
var Site fs.FS
