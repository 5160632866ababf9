export { Label, Rule, Shade } from './annotations';
export { domainOf, rowAxis, type Axis, type Domain } from './axis';
export { paint, seriesColor, type Color } from './colors';
export { useFrame } from './frame';
export { Hover } from './Hover';
export { Band, Bars, Dots, Intervals, Line, Ribbon, Spaghetti } from './marks';
export { Panels } from './Panels';
export { Plot, usePlot } from './Plot';
export { Tooltip } from './Tooltip';
