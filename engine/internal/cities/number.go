//go:build !continuous

package cities

import (
	"errors"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// parseDecimal is strconv.ParseFloat without its words and hexadecimals. An overflow is infinite.
func parseDecimal(text string) (x float64, ok bool) {
	x, err := strconv.ParseFloat(text, 64)
	return x, (err == nil || errors.Is(err, strconv.ErrRange)) && strings.Trim(text, "0123456789+-.eE") == ""
}

func numberAt(line int, text string, low, high float64) (float64, error) {
	x, ok := parseDecimal(text)
	if !ok {
		return 0, fault.AtLine(line, fault.CityNumber, fault.Args{"text": fault.Shorten(text)})
	}
	if x < low || x > high {
		return 0, fault.AtLine(line, fault.CityRange, fault.Args{"text": fault.Shorten(text), "min": low, "max": high})
	}
	return x, nil
}

func wholeAt(line int, text string, least int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least {
		return 0, fault.AtLine(line, fault.TSPLIBWhole, fault.Args{"text": fault.Shorten(text), "min": least})
	}
	return n, nil
}
