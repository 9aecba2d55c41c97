import { MOST_PLANES } from '../../../core/backend/Cut.ts'
import { CUT_SLACK } from '../../shared/EyePlanes.ts'

/**
 * Tells whether a Section removes a point in eye space, by more than some pixels. The frame and the ID pass both ask
 * this, before any discard. See `EyePlanes`.
 */
export const IS_CUT: string = /* glsl */ `
uniform highp mat4 r3p_cuts[${MOST_PLANES / 4}];
uniform highp int r3p_cutCount;
bool r3p_isCut(highp vec4 r3p_inEye, highp float r3p_pixels) {
  highp vec4 r3p_point = vec4(r3p_inEye.xyz / r3p_inEye.w, 1.0);
  highp vec4 r3p_nearest = r3p_point * r3p_cuts[0];
  if (r3p_cutCount > 1) r3p_nearest = min(r3p_nearest, min(r3p_point * r3p_cuts[1], r3p_point * r3p_cuts[2]));
  return any(lessThan(r3p_nearest + r3p_pixels * fwidth(r3p_nearest), vec4(${-CUT_SLACK} * abs(r3p_point.z))));
}
`
