"""Inputs for claims.py. Each case is named after its probe, and says whether `run` was right."""

from math import isclose, log, nan

import torch
import torch.nn.functional as F


def reset():
    torch.backends.cudnn.enabled = True
    torch.backends.cuda.enable_cudnn_sdp(True)


def gpu(values, dtype=None):
    return torch.tensor(values, dtype=dtype, device="cuda")


def ones(*shape, dtype=torch.float):
    return torch.ones(shape, dtype=dtype, device="cuda")


def last(result):
    """A workaround may give a list of results in place of a batch."""
    return result[-1] if isinstance(result, list) else [part[-1] for part in result]


def cublas_splitk(run):
    a = ones(8, 11528, dtype=torch.half)
    return run(a=a, b=a.T)[0, 0] == 11528


def cublas_fp8_scale(run):
    a = ones(16, 16).to(torch.float8_e4m3fn)
    return run(a=a, b=a.T, s=gpu([1.0, 2.0])[1]).float()[0, 0] == 64


def factors_are_right(run, matrix):
    p, lower, upper = (part.cdouble() for part in last(run(a=matrix.repeat(40, 1, 1))))
    return (p @ lower @ upper - matrix).abs().max() < 1e-4 * matrix.abs().max()


def waves():
    return (torch.arange(64, device="cuda") ** 2 + 1).sin().view(8, 8)


def cublas_getrf_singular(run):
    return factors_are_right(run, waves().index_fill(1, gpu([0]), 0))


def cublas_getrf_complex(run):
    matrix = torch.complex(waves(), waves().T)
    matrix[0, 0] = 1e-7  # a pivot to avoid
    return factors_are_right(run, matrix * 1e-30)


def cublas_geqrf_scale(run):
    q = last(run(a=ones(3, 24, 24)))[0].double()
    return (q.T @ q - torch.eye(24, device="cuda")).abs().max() < 1e-4


def cublas_large_ld(run):
    a = torch.empty(2, 1 << 30, dtype=torch.half, device="cuda")[:, :64].fill_(1)
    return run(a=a, b=ones(64, 64, dtype=torch.half))[1, 0] == 64


def cudnn_rnn_reverse(run):
    torch.manual_seed(0)
    rnn, x = torch.nn.RNN(8, 64, bidirectional=True), torch.randn(2, 32, 8)
    (right,) = torch.autograd.grad(rnn(x)[0].sum(), rnn.bias_ih_l0_reverse)
    run(rnn=rnn.cuda().half(), x=x.cuda().half())[0].sum().backward()
    return (rnn.bias_ih_l0_reverse.grad.cpu() - right).norm() < 0.01 * right.norm()


def tokens(count):
    return ones(1, 1, count, 64, dtype=torch.bfloat16)


def gradients_are_right(run, queries, keys):
    """Every score is -100 and V is ones, so only V has a gradient."""
    q, k, v = (t.requires_grad_() for t in (tokens(queries) * -12.5, tokens(keys), tokens(keys)))
    gradients = torch.autograd.grad(run(q=q, k=k, v=v).sum(), (q, k, v))
    return all(
        (g - right).abs().max() < 0.02 for g, right in zip(gradients, (0, 0, queries / keys))
    )


def cudnn_attention_dq(run):
    return gradients_are_right(run, 64, 64)


def cudnn_attention_dkv(run):
    return gradients_are_right(run, 1, 128)


def cudnn_attention_scale(run):
    return (run(q=tokens(100) / 8, k=tokens(100), v=tokens(100), s=-0.125) == 1).all()


def cudnn_attention_stride(run):
    torch.manual_seed(0)
    q, k, v = torch.randn(3, 1, 1, 128, 68, dtype=torch.bfloat16, device="cuda")[..., :64]
    right = F.scaled_dot_product_attention(*(t.cpu().float() for t in (q, k, v)))
    return all(
        (run(q=q, k=k, v=v).cpu() - right).abs().max() < 0.05
        for q, k in ((q.contiguous(), k.contiguous()), (q, k))
    )


def cudnn_conv_overread(run):
    x, w = ones(1, 12, 1, dtype=torch.half).requires_grad_(), ones(12, 4, 31, dtype=torch.half)
    dy = (ones(1024, dtype=torch.half) * nan)[:12].fill_(1).view(1, 12, 1)
    return (torch.autograd.grad(run(x=x, w=w), x, dy)[0] == 4).all()


def loss(run, logit, label):
    x = gpu([0.0, logit]).repeat(2, 1, 1).log_softmax(2)
    return run(x=x, targets=torch.IntTensor(label), lengths=[2], target_lengths=[len(label)]).item()


def cudnn_ctc_empty(run):
    return isclose(loss(run, 0, []), log(4), rel_tol=1e-4)


def cudnn_ctc_underflow(run):
    return isclose(loss(run, -110, [1]), 110 - log(2), rel_tol=1e-4)


def curand_poisson_bias(run):
    torch.manual_seed(0)
    return abs(run(rate=ones(1 << 24) * 4000).double().mean() - 4000) < 0.1  # 6 standard errors


def cufft_batch_leak(run):
    x = ones(2, 131) * 0
    x[:, 0] = gpu([nan, 1])
    return (run(x=x)[1] - ones(66)).abs().max() < 1e-4


def cusolver_getrf_nan(run):
    return run(a=gpu([[4, 1], [nan, 3]])).isnan()


def cusolver_potrf_nan(run):
    return run(a=gpu([4, nan, 4], torch.double).diag()) and not run(a=ones(3).diag())


def cusolver_heevd_tiny(run):
    a = gpu([[1, 1e-30 - 1e-30j], [1e-30 + 1e-30j, 2]])
    return abs(run(a=a)[1][1, 1].abs() - 1) < 1e-4


def cusolver_gesvdj_nan(run):
    return run(a=gpu([[4, 0], [nan, 3]])).isnan().any()


def cusolver_syev_batch(run):
    return abs(last(run(a=ones(65536, 2, 2)))[0].flatten()[-1] - 2) < 1e-4


def cusparse_spmm(run):
    a = ones(2).diag().to_sparse()
    # At the second width a CSR matrix, which is right at the first, fails too.
    return all((run(a=a, b=ones(width, 2).T) == 1).all() for width in (1048561, 20_000_000))


def cusparse_spmm_mixed(run):
    a = ones(2, 32768, dtype=torch.bfloat16)
    return run(a=a.to_sparse_csr(), b=a.T)[0, 0] == 32768


def ptxas_max3(run):
    x, y, z = (ones(64, dtype=torch.int32) * value for value in (-9, 6, 7))
    return run(f=lambda x, y, z: torch.maximum(torch.maximum(y, -x), z), x=x, y=y, z=z)[0] == 9


def ptxas_neg16(run):
    return run(f=lambda x: (-x).int(), x=gpu([-32768] * 64, torch.int16))[0] == -32768


def ptxas_abs(run):
    x = gpu([-(2**31)] * 64, torch.int32)
    return run(f=lambda x: torch.where(x.abs() < 0, 7, 3), x=x)[0] == 7
