#pragma once

#include "gpu/kernels/sweep.cuh"

namespace edgewise::gpu {

void run(const Sweeper& queue, const EdgeSum& task);
void run(const Sweeper& queue, const EdgeSpread& task);
void run(const Sweeper& queue, const EdgeDots& task);
void run(const Sweeper& queue, const EdgeMaximum& task);
void run(const Sweeper& queue, const EdgeMaximumBackward& task);
void run(const Sweeper& queue, const CopyRows& task);
void run(const Sweeper& queue, const EndingBackward& task);
void run(const Sweeper& queue, const EdgeDropoutFactors& task);
void run(const Sweeper& queue, const Attention& task);
void run(const Sweeper& queue, const AttentionBackward& task);
void run(const Sweeper& queue, const MessageScores& task);
void run(const Sweeper& queue, const MessageSum& task);
void run(const Sweeper& queue, const Mixture& task);
void run(const Sweeper& queue, const MixtureBackward& task);
void run(const Sweeper& queue, const Loss& task);

}  // namespace edgewise::gpu
