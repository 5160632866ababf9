import {
  GPGPUContext,
  MathBackendWebGL,
  setWebGLContext,
} from '@tensorflow/tfjs-backend-webgl/dist/base';
import type { GPGPUProgram } from '@tensorflow/tfjs-backend-webgl/dist/gpgpu_math';
import { env, type TensorInfo } from '@tensorflow/tfjs-core';
import { SolverFailure } from '../solver';

/** Past this many bytes, freed textures are deleted rather than pooled. */
const POOLED_BYTES = 32 * 2 ** 20;

/** What one computation may do. Its tensors are freed when it ends, however it ends. */
export interface Session {
  upload(values: ArrayLike<number>, shape: number[]): TensorInfo;
  /** One draw call. Uniforms are in the order in which the program declares them. */
  draw(program: GPGPUProgram, inputs: TensorInfo[], ...uniforms: number[]): TensorInfo;
  release(...tensors: TensorInfo[]): void;
}

/**
 * A tfjs WebGL backend, driven without the tfjs engine: its programs always run on the GPU, and its
 * tensors, which `tidy` would not see, are tracked here.
 */
export class Device {
  readonly renderer: string;
  private readonly backend: MathBackendWebGL;

  constructor(private readonly context: WebGL2RenderingContext) {
    setWebGLContext(2, context);
    if (!env().getBool('WEBGL_RENDER_FLOAT32_ENABLED')) {
      throw new SolverFailure('This GPU cannot render single-precision numbers', 'imprecise');
    }
    env().set('WEBGL_DELETE_TEXTURE_THRESHOLD', POOLED_BYTES);
    // Given no context of its own, a backend would inherit the programs of a lost one.
    this.backend = new MathBackendWebGL(new GPGPUContext(context));
    const names = context.getExtension('WEBGL_debug_renderer_info');
    this.renderer = String(
      context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
    );
  }

  get lost(): boolean {
    return this.context.isContextLost();
  }

  /** Reads back the tensor that `compute` returns. Any trouble is a `SolverFailure`. */
  run(compute: (session: Session) => TensorInfo): Float32Array {
    const { backend } = this;
    const live = new Set<TensorInfo>();
    const track = (tensor: TensorInfo): TensorInfo => {
      live.add(tensor);
      return tensor;
    };
    const session: Session = {
      upload: (values, shape) =>
        track(backend.makeTensorInfo(shape, 'float32', Float32Array.from(values))),
      draw(program, inputs, ...uniforms) {
        const values = uniforms.map((value) => [value]);
        return track(backend.compileAndRun(program, inputs, 'float32', values));
      },
      release(...tensors) {
        for (const tensor of tensors) {
          live.delete(tensor);
          backend.disposeIntermediateTensorInfo(tensor);
        }
      },
    };
    try {
      const values = backend.readSync(compute(session).dataId) as Float32Array;
      // A lost context throws nothing, and reads as zeros.
      if (this.lost) throw new Error('The WebGL context was lost');
      return values;
    } catch (error) {
      throw new SolverFailure(String(error), this.lost ? 'lost' : 'imprecise');
    } finally {
      session.release(...live);
    }
  }
}
