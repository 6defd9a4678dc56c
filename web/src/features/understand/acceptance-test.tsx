import type { ComponentChildren } from "preact";
import type { Inspection } from "../../bridge";
import { digitsToTellApart, formatNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";

const Value = ({ of, digits = 3 }: { of: number; digits?: number }) => <mn>{formatNumber(of, digits)}</mn>;

function Bracketed({ children }: { children: ComponentChildren }) {
  return (
    <mrow>
      <mo>(</mo>
      {children}
      <mo>)</mo>
    </mrow>
  );
}

/** f(x), or f(x′) for the state that was tried. */
function EnergyAt({ isTried }: { isTried: boolean }) {
  return (
    <mrow>
      <mi>f</mi>
      <mo stretchy={false}>(</mo>
      <mi>x</mi>
      {isTried && (
        <mo lspace="0" rspace="0">
          ′
        </mo>
      )}
      <mo stretchy={false}>)</mo>
    </mrow>
  );
}

function Line({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <math displaystyle>{children}</math>
      </dd>
    </div>
  );
}

/** The test, line by line, with this move's numbers. A maximised formula is shown in its own sign. */
export function AcceptanceTest({
  inspection,
  isMaximised,
}: {
  inspection: Inspection;
  isMaximised: boolean;
}) {
  const { say } = useWords();
  const { penaltyRise = 0, temperature, hastings, probability, draw, verdict } = inspection;
  const rise = inspection.rise + penaltyRise;
  const digits = digitsToTellApart(draw, probability, 3);
  return (
    // It may scroll, so the keyboard must reach it.
    <dl class="reckoning" tabIndex={0}>
      {penaltyRise !== 0 && (
        <Line label={say("move.penalty")}>
          <mi>P</mi>
          <mo>=</mo>
          <Value of={penaltyRise} />
        </Line>
      )}
      <Line label={say(isMaximised ? "move.fall" : "move.rise")}>
        <mi mathvariant="normal">Δ</mi>
        <mo>=</mo>
        <EnergyAt isTried={!isMaximised} />
        <mo>−</mo>
        <EnergyAt isTried={isMaximised} />
        {penaltyRise !== 0 && (
          <mrow>
            <mo>+</mo>
            <mi>P</mi>
          </mrow>
        )}
        <mo>=</mo>
        <Value of={rise} />
      </Line>
      <Line label={say("temperature.label")}>
        <mi>T</mi>
        <mo>=</mo>
        <Value of={temperature} />
      </Line>
      <Line label={say("move.hastings")}>
        <mi>H</mi>
        <mo>=</mo>
        <Value of={hastings} />
      </Line>
      <Line label={say("move.probability")}>
        <mi>a</mi>
        <mo>=</mo>
        <mi>min</mi>
        <Bracketed>
          <mn>1</mn>
          <mo>,</mo>
          <Value of={hastings} />
          <mo>·</mo>
          <msup>
            <mi>e</mi>
            <mrow>
              <Value of={-rise} />
              <mo>/</mo>
              <Value of={temperature} />
            </mrow>
          </msup>
        </Bracketed>
        <mo>=</mo>
        <Value of={probability} digits={digits} />
      </Line>
      <Line label={say("move.draw")}>
        <mi>u</mi>
        <mo>=</mo>
        <Value of={draw} digits={digits} />
        <mo>{verdict === "accepted" ? "≤" : ">"}</mo>
        <mi>a</mi>
      </Line>
    </dl>
  );
}
