// Compiles pipelines in the background.
//
// wgpu only calls `createRenderPipeline` and `createComputePipeline`, during which a browser draws
// nothing. Here those begin their `Async` forms and return a stand-in, which `setPipeline` swaps
// for the real thing. Only this worker's own WebGPU objects are changed.

type Pipeline = GPURenderPipeline | GPUComputePipeline;

class StandIn {
  #pipeline: Pipeline | undefined;
  readonly #compileNow: () => Pipeline;
  readonly compiled: Promise<void>;

  constructor(compiling: Promise<Pipeline>, compileNow: () => Pipeline) {
    this.#compileNow = compileNow;
    this.compiled = compiling.then(
      (pipeline) => void (this.#pipeline ??= pipeline),
      // It fails again when it is first used, and there the engine hears the cause.
      () => {},
    );
  }

  get pipeline(): Pipeline {
    return (this.#pipeline ??= this.#compileNow());
  }
}

/** Those that the present job has begun. Outside a job, pipelines are made as usual. */
let begun: StandIn[] | undefined;

function defer<Descriptor, Made extends Pipeline>(
  compileNow: (descriptor: Descriptor) => Made,
  compile: (descriptor: Descriptor) => Promise<Made>,
): (descriptor: Descriptor) => Made {
  return (descriptor) => {
    if (!begun) return compileNow(descriptor);
    const standIn = new StandIn(compile(descriptor), () => compileNow(descriptor));
    begun.push(standIn);
    return standIn as unknown as Made;
  };
}

export function allowStandIns(device: GPUDevice): void {
  device.createRenderPipeline = defer(
    device.createRenderPipeline.bind(device),
    device.createRenderPipelineAsync.bind(device),
  );
  device.createComputePipeline = defer(
    device.createComputePipeline.bind(device),
    device.createComputePipelineAsync.bind(device),
  );
}

/** Runs the job at once. The promise is kept when the pipelines that it made are compiled. */
export async function compileInBackground(job: () => void): Promise<void> {
  const standIns: StandIn[] = [];
  begun = standIns;
  try {
    job();
  } finally {
    begun = undefined;
  }
  await Promise.all(standIns.map((standIn) => standIn.compiled));
}

function acceptStandIns(encoder: { setPipeline(pipeline: Pipeline): void }): void {
  const setPipeline = encoder.setPipeline;
  encoder.setPipeline = function (pipeline: Pipeline): void {
    setPipeline.call(this, pipeline instanceof StandIn ? pipeline.pipeline : pipeline);
  };
}

if ('gpu' in navigator) {
  acceptStandIns(GPURenderPassEncoder.prototype);
  acceptStandIns(GPUComputePassEncoder.prototype);
}
