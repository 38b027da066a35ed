// For each line that names a chart, prints the answers and the CPU seconds that they took.
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const cql = require("cql-execution");
const { PatientSource } = require("cql-exec-fhir");

const [day, valueSets] = process.argv.slice(2);
const executor = new cql.Executor(
  new cql.Library(require("./bariatric.elm.json")),
  new cql.CodeService(JSON.parse(valueSets)),
  { Day: cql.DateTime.parse(day) },
);
const source = PatientSource.FHIRv401();

async function main() {
  for await (const file of createInterface({ input: process.stdin })) {
    const bytes = readFileSync(file);
    const start = process.cpuUsage();
    source.reset();
    source.loadBundles([JSON.parse(bytes.toString())]);
    const [{ bmi, comorbidity }] = Object.values((await executor.exec(source)).patientResults);
    const { user, system } = process.cpuUsage(start);
    console.log(JSON.stringify([{ bmi, comorbidity }, (user + system) / 1e6]));
  }
}

main();
