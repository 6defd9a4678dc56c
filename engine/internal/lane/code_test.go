package lane

import (
	"reflect"
	"testing"
)

func sampleProgram(factor float64) *Program {
	b := new(Builder)
	x := b.Columns(1)
	b.Vary(b.Setting(0))
	b.Record(NumberField(factor))
	b.Pass(func() {
		b.When(b.Load(x).Less(Const(0)), func() { b.Store(x, b.Load(x).Mul(Const(factor))) })
	})
	return b.Finish()
}

func TestProgramsThatDifferOnlyInNumbersHaveEqualCode(t *testing.T) {
	if !sampleProgram(2).Code().Equal(sampleProgram(3).Code()) {
		t.Error("their code differs")
	}
}

// The changes are listed by field, so a field that is added without one fails the test.
func TestAnyOtherDifferenceMakesCodeUnequal(t *testing.T) {
	nested := func(p *Program) *Instr { return &p.Passes[0][2].Body[0] }
	changes := map[string]func(*Program){
		"Passes":      func(p *Program) { p.Passes = append(p.Passes, nil) },
		"Registers":   func(p *Program) { p.Registers++ },
		"Uniforms":    func(p *Program) { p.Uniforms[0]++ },
		"Shared":      func(p *Program) { p.Shared = append(p.Shared, 0) },
		"Columns":     func(p *Program) { p.Columns++ },
		"Data":        func(p *Program) { p.Data = nil },
		"ScriptWords": func(p *Program) { p.ScriptWords++ },
		"Series":      func(p *Program) { p.Series = nil },
		"Setting":     func(p *Program) { p.Series.Setting++ },
		"Length":      func(p *Program) { p.Series.Length++ },
		"Op":          func(p *Program) { nested(p).Op++ },
		"Narrow":      func(p *Program) { nested(p).Narrow = true },
		"arity":       func(p *Program) { nested(p).arity++ },
		"Live":        func(p *Program) { nested(p).Live++ },
		"Dst":         func(p *Program) { nested(p).Dst++ },
		"args":        func(p *Program) { nested(p).args[1]++ },
		"Imm":         func(p *Program) { nested(p).Imm++ },
		"Count":       func(p *Program) { nested(p).Count++ },
		"Field":       func(p *Program) { nested(p).Field++ },
		"Body":        func(p *Program) { nested(p).Body = make([]Instr, 1) },
	}
	for _, structure := range []reflect.Type{reflect.TypeFor[Program](), reflect.TypeFor[Series](), reflect.TypeFor[Instr]()} {
		for field := range structure.Fields() {
			change, isListed := changes[field.Name]
			if !isListed {
				t.Fatalf("no change is listed for %s", field.Name)
			}
			changed := sampleProgram(2)
			if change(changed); changed.Code().Equal(sampleProgram(2).Code()) {
				t.Errorf("a change to %s is missed", field.Name)
			}
		}
	}
}
