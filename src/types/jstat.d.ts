// The package has no types. This is the part that we call.
declare module 'jstat' {
  const jStat: {
    normal: {
      cdf(x: number, mean: number, deviation: number): number;
      inv(share: number, mean: number, deviation: number): number;
    };
    studentt: {
      cdf(x: number, freedom: number): number;
      inv(share: number, freedom: number): number;
    };
    centralF: { cdf(x: number, numeratorFreedom: number, denominatorFreedom: number): number };
  };
  export default jStat;
}
