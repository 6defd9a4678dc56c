import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { DataFields } from "../common/data-fields";
import type { FieldsProps } from "../common/kind";
import { tourWords } from "./en-on-demand";
import { clusteredCities, scatteredCities } from "./generators";
import { FREE_ENDS, keepsCityOrder, ROUND_TRIP } from "./route";
import { RouteFields } from "./route-fields";

addEnglish(tourWords);

export function TourFields(opening: FieldsProps) {
  const { data = "" } = usePlayground().editor.scene.value.problem;
  const { say } = useWords();
  return (
    <>
      <Section title={say("kind.tsp")}>
        <DataFields
          data={data}
          {...opening}
          resetByTyping={(text) => (keepsCityOrder(data, text) ? {} : FREE_ENDS)}
          resetByGenerating={ROUND_TRIP}
          generators={[
            [say("generate.scattered"), scatteredCities],
            [say("generate.clustered"), clusteredCities],
          ]}
        />
      </Section>
      <RouteFields />
    </>
  );
}
