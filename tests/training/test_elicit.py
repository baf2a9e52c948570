"""`muchness elicit`, with a small real model run here and on a llama.cpp server. Needs `lm`."""

import csv
import json
import re
import shutil
import socket
import subprocess
import time
from contextlib import suppress

import pytest
import requests

import muchness
from muchness.config import sources
from muchness.pretrained import completion
from muchness.pretrained.completion import LocalModel, endings
from muchness.pretrained.language_model import REVISIONS
from muchness.training.elicitation import prompts

transformers = pytest.importorskip("transformers")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PUBLIC = [spec.name for spec in sources.declared() if spec.name != "intensity-weights"]


def write_gguf(path):
    """The model in llama.cpp's format, which orders the rows of queries and keys by pairs."""
    import gguf

    pinned = {"revision": REVISIONS[MODEL]}
    model = transformers.AutoModelForCausalLM.from_pretrained(MODEL, **pinned)
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL, **pinned)
    bpe, shape = json.loads(tokenizer.backend_tokenizer.to_str())["model"], model.config
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(1024)
    writer.add_embedding_length(shape.hidden_size)
    writer.add_feed_forward_length(shape.intermediate_size)
    writer.add_block_count(shape.num_hidden_layers)
    writer.add_head_count(shape.num_attention_heads)
    writer.add_head_count_kv(shape.num_key_value_heads)
    writer.add_layer_norm_rms_eps(shape.rms_norm_eps)
    writer.add_rope_freq_base(100_000)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(bpe["vocab"], key=bpe["vocab"].get))
    writer.add_token_merges([" ".join(pair) for pair in bpe["merges"]])
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_add_bos_token(False)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape.num_hidden_layers)
    half = shape.hidden_size // shape.num_attention_heads // 2
    for name, tensor in model.named_parameters():
        rows = tensor.detach().float().numpy()
        if "q_proj" in name or "k_proj" in name:
            rows = rows.reshape(-1, 2, half, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), rows)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture
def server(needs, tmp_path):
    needs(shutil.which("llama-server"), "llama.cpp's llama-server")
    write_gguf(tmp_path / "small.gguf")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = ["llama-server", "-m", tmp_path / "small.gguf", "--host", "127.0.0.1", "--port", port]
    with subprocess.Popen([*map(str, command), "-t", "1", "-np", "1", "--log-disable"]) as process:
        try:
            for _ in range(240):
                time.sleep(0.25)
                with suppress(requests.ConnectionError):
                    if requests.get(f"http://127.0.0.1:{port}/health", timeout=5).ok:
                        break
            yield f"http://127.0.0.1:{port}/v1", process
        finally:
            process.kill()


@pytest.fixture
def config(home, tmp_path):
    (tmp_path / "own.csv").write_text("word,amount\nanvil,50 kg\n")
    path = tmp_path / "muchness.yaml"
    path.write_text("measurements: [own.csv]\ngates: {min_rows: {}}\n")
    muchness.build(path, drop_source=PUBLIC)
    return path


def test_a_servers_answers_resume_and_go_into_a_build_as_a_models(server, config, run, tmp_path):
    (address, process), table = server, tmp_path / "elicited.csv"
    options = ("--measure", "weight", "--server", address, "--model", "small", "--output", table)
    first = run("elicit", "teapot", "Wheelbarrow", *options, "--json")
    assert json.loads(first.stdout) == {"written": 2, "asked": 2, "unread": []}, first.stderr

    process.kill()
    assert (
        json.loads(run("elicit", "teapot", "wheelbarrow", *options, "--json").stdout)["asked"] == 0
    )
    refused = run("elicit", "ladle", *options)
    assert (refused.returncode, "gave no completion" in refused.stderr) == (1, True)

    config.write_text(config.read_text() + "elicited: [elicited.csv]\n")
    muchness.build(config)
    row = next(csv.DictReader(table.read_text("utf-8").splitlines()))
    teapot = muchness.open().quantity("teapot", "mass")
    assert teapot.median == pytest.approx(prompts.amount("mass", row["amount"]))
    assert (teapot.basis, teapot.evidence[0].kind, teapot.confidence < 1) == (
        "inferred",
        "model",
        True,
    )


def test_a_batch_of_lines_is_finished_as_each_is_alone(monkeypatch):
    monkeypatch.setattr(completion, "INT8_MACHINES", ())  # Its rounding can turn a near tie.
    model, prompt = LocalModel(MODEL, REVISIONS[MODEL]), prompts.for_measure("mass")[0]
    openings, never = [" teapot:", " grand piano (instrument):", " egg:"], re.compile("$^")
    together = model.complete(prompt.preamble, openings, never)
    assert together == [model.complete(prompt.preamble, [line], never)[0] for line in openings]
    assert all(prompts.amount("mass", answer) for answer in together)


def test_a_line_has_several_endings_whose_shares_add_up_to_no_more_than_one(monkeypatch):
    monkeypatch.setattr(completion, "INT8_MACHINES", ())  # Its rounding moves a small model's odds.
    model, prompt = LocalModel(MODEL, REVISIONS[MODEL], width=3), prompts.for_measure("mass")[0]
    openings = [" teapot:", " anvil:"]
    together = [*map(endings, model.complete(prompt.preamble, openings, prompt.whole))]
    alone = endings(model.complete(prompt.preamble, openings[1:], prompt.whole)[0])
    assert together[1] == pytest.approx(alone, abs=0.011)
    assert all(len(shares) > 1 and sum(shares.values()) < 1.03 for shares in together)


def test_eight_bit_weights_give_nearly_the_same_product():
    import torch

    from muchness.pretrained.int8 import Int8Linear

    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(576, 64), torch.randn(1, 9, 576)
    inputs[..., 7] *= 40  # As a language model's activations have.
    with torch.no_grad():
        exact, near = linear(inputs), Int8Linear(linear)(inputs)
    assert (near - exact).norm() < 0.03 * exact.norm()


def test_a_file_of_the_users_is_not_overwritten(config, run, tmp_path):
    refused = run("elicit", "teapot", "--output", tmp_path / "own.csv")
    assert "did not write this file" in refused.stderr
    assert "anvil" in (tmp_path / "own.csv").read_text()
