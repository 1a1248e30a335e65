import numpy as np
import pytest
from pytest import approx
from sklearn.cluster import KMeans

from examiner.methods.graphometry import hmm
from examiner.methods.graphometry.codebook import encode, kinship, learn_words

STATES, WORDS, COLUMNS = 6, 4, 9


def random_model(seed):
    random = np.random.default_rng(seed)
    moves = random.random((hmm.MOVES, STATES)) * (np.arange(hmm.MOVES)[:, None] + np.arange(STATES) < STATES)
    moves /= moves.sum(axis=0)
    oracle = pytest.importorskip("hmmlearn.hmm").CategoricalHMM(
        STATES, n_features=WORDS, init_params="", params="te", n_iter=1
    )
    oracle.startprob_ = np.eye(STATES)[0]
    oracle.transmat_ = as_matrix(moves)
    oracle.emissionprob_ = random.dirichlet(np.ones(WORDS), STATES)
    return oracle, moves[:, None], random.integers(WORDS, size=(COLUMNS, 20))


def as_matrix(moves):
    return sum(np.diag(moves[step, : STATES - step], step) for step in range(hmm.MOVES))


@pytest.mark.parametrize("seed", range(3))
def test_likelihoods_and_states_match_hmmlearn(seed):
    oracle, moves, symbols = random_model(seed)
    emitted = oracle.emissionprob_.T[symbols]
    likelihoods, (states, _) = hmm.log_likelihood(emitted, moves), hmm.expectations(emitted, moves)
    for index, sequence in enumerate(symbols.T):
        assert likelihoods[index] == approx(oracle.score(sequence[:, None]))
        assert states[:, index] == approx(oracle.predict_proba(sequence[:, None]))


@pytest.mark.parametrize("seed", range(3))
def test_a_round_of_baum_welch_matches_hmmlearn(seed):
    oracle, moves, symbols = random_model(seed)
    states, used = hmm.expectations(oracle.emissionprob_.T[symbols], moves)
    counts = np.einsum("cns,cnw->sw", states, np.eye(WORDS)[symbols])
    oracle.fit(symbols.T.reshape(-1, 1), [COLUMNS] * symbols.shape[1])
    assert counts / counts.sum(axis=1, keepdims=True) == approx(oracle.emissionprob_)
    assert as_matrix(used.sum(axis=1) / used.sum(axis=(0, 1))) == approx(oracle.transmat_)


def test_a_long_sequence_does_not_underflow():
    _, moves, _ = random_model(0)
    assert hmm.log_likelihood(np.full((500, 1, STATES), 1e-9), moves) == approx(500 * np.log(1e-9))


def test_the_codebook_finds_what_scikit_learn_finds_in_any_order():
    random = np.random.default_rng(0)
    vectors = np.repeat([[0, 0], [5, 1], [2, 9], [9, 9]], 50, axis=0) + random.normal(0, 0.4, (200, 2))
    vectors = np.rint(256 * vectors)
    words, oracle = learn_words(vectors, 4), KMeans(4, random_state=0, n_init=3).fit(vectors)
    assert words[encode(vectors, words)] == approx(oracle.cluster_centers_[oracle.labels_], abs=0.5)
    assert np.array_equal(learn_words(random.permutation(vectors), 4), words)


def test_the_choice_of_a_word_is_exact_even_between_equally_near_ones():
    vectors = np.random.default_rng(0).integers(0, 3, (600, 8)) * 1000 + 1
    words = learn_words(vectors.astype(float), 32)
    assert np.array_equal(words, np.rint(words))
    apart = ((vectors[:, None] - words.astype(np.int64)) ** 2).sum(axis=2)
    assert np.array_equal(encode(vectors.astype(float), words), apart.argmin(axis=1))


def test_a_sighting_is_shared_with_like_words_only():
    words = np.array([[0.0], [25.0], [2560.0]])
    assert kinship(words, words) == approx(np.array([[0.5, 0.5, 0], [0.5, 0.5, 0], [0, 0, 1]]), abs=0.01)
