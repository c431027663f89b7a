/** Makes a sensor of a measurement that leaves its answer in `out[0]`, where it is never boxed. */
export function floatSensor<Subject>(
  measureInto: (subject: Subject, out: Float64Array) => void,
): (subject: Subject) => number {
  const answer = new Float64Array(1);
  const sensor = (subject: Subject): number => {
    measureInto(subject, answer);
    return answer[0];
  };
  return Object.assign(sensor, { measureInto });
}
