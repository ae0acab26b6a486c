#pragma once

// Multiplies values on the GPU, through managed memory. Returns false if CUDA fails.
bool scale(float* values, int count, float factor);
