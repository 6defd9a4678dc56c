//go:build !((amd64 || arm64) && (linux || darwin || freebsd || netbsd || windows) && !android && !ios)

package native

import (
	"errors"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Available is false, since wazero has no compiler for this platform.
func Available() bool { return false }

type kernel struct{}

func compile([]byte) (*kernel, error) { return nil, errors.ErrUnsupported }

func (*kernel) bind(*lane.Memory) (func(), error) { return nil, errors.ErrUnsupported }
