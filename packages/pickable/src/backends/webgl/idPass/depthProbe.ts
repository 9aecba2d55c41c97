import { withGlobalsSaved } from '../glsl/globals.ts'

// One gl_Position cannot tell a scale on all of it from a bias on its z. So the shader is run again with other z rows
// in its projection. Two rows that give known depths show what it does to z, and a third then gives the true depth.
//
// Run 0 has the true row. It is the only one if its z and w agree. An orthographic camera skips it.
// Runs 1 and 2 put the vertex at the depths 0 and 0.5.
// Run 3 has the true row under an orthographic camera, and is then the last. Under perspective its row is a constant,
// which gives the true w far more precisely than the true row would. Run 4 then leaves the outputs right.
const RUNS = /* glsl */ `
  highp mat4 r3p_rows = transpose(projectionMatrix);
  bool r3p_isParallel = r3p_rows[3].xyz == vec3(0.0);
  highp float r3p_insideNear = 0.25 / max(abs(r3p_toEye[2][3]), 1e-20);
  highp mat4 r3p_results = mat4(0.0);
  r3p_saveGlobals();
  for (highp int r3p_run = int(r3p_isParallel); r3p_run < 5 - int(r3p_isParallel); r3p_run++) {
    highp mat4 r3p_changed = r3p_rows;
    if (r3p_run == 1) r3p_changed[2] = vec4(0.0);
    if (r3p_run == 2) r3p_changed[2] = 0.5 * r3p_rows[3];
    if (r3p_run == 3 && !r3p_isParallel) r3p_changed[2] = vec4(0.0, 0.0, 0.0, r3p_insideNear);
    r3p_projection = transpose(r3p_changed);
    r3p_restoreGlobals();
    gl_Position = vec4(0.0);
    r3p_ownMain();
    if (r3p_run == 0 && abs((r3p_toEye * gl_Position).w - 1.0) < 5e-4) break;
    if (r3p_run == 1) r3p_results[0] = gl_Position;
    if (r3p_run == 2) r3p_results[1] = gl_Position;
    if (r3p_run == 3) r3p_results[2] = gl_Position;
  }
`

// The runs tell nothing if z ignored the row, or if anything but z followed it.
const TRUE_EYE = /* glsl */ `
  highp float r3p_span = r3p_results[1].z - r3p_results[0].z;
  highp vec4 r3p_drift = abs(r3p_results[0] - gl_Position) + abs(r3p_results[1] - gl_Position) + abs(r3p_results[2] - gl_Position);
  highp float r3p_least = 1e-3 * abs(gl_Position.w);
  if (abs(r3p_span) > r3p_least && r3p_drift.x + r3p_drift.y + r3p_drift.w < r3p_least) {
    highp float r3p_z = 0.5 * (r3p_results[2].z - r3p_results[0].z) / r3p_span * gl_Position.w;
    r3p_vEye = r3p_toEye * vec4(gl_Position.xy, r3p_isParallel ? r3p_z : gl_Position.z, gl_Position.w);
    if (!r3p_isParallel) r3p_vEye.w = r3p_z / r3p_insideNear;
  }
`

const SWAP = '\n#define projectionMatrix r3p_projection\n'
const DECLARATION = /\buniform\s+(?:\w+p\s+)?mat4\s[^;]*\bprojectionMatrix\b[^;]*;/g

/** A vertex shader, and the code for its new `main`: in place of the one call, and after `r3p_vEye` has been set. */
export interface ProbedShader {
  source: string
  run: string
  correct: string
}

/** `undefined` for a shader whose projection cannot be swapped. The source must have no comments and no includes. */
export function withDepthProbe(vertex: string, raw: boolean): ProbedShader | undefined {
  // A field of that name would be renamed too, and so lose its value.
  if (/(\.\s*|#\s*define\s+)projectionMatrix\b/.test(vertex)) return undefined
  const swapped = raw ? vertex.replaceAll(DECLARATION, `$&${SWAP}`) : SWAP + vertex
  if (swapped === vertex) return undefined
  return {
    source: `highp mat4 r3p_projection;\n${withGlobalsSaved(swapped)}
#ifdef projectionMatrix
#undef projectionMatrix
#define r3p_PROBES
#endif`,
    run: `\n#ifdef r3p_PROBES${RUNS}#else\nr3p_ownMain();\n#endif`,
    correct: `\n#ifdef r3p_PROBES${TRUE_EYE}#endif`,
  }
}
