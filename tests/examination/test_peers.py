import pytest

from examiner.peers import MOST_PEERS, peers


@pytest.mark.parametrize("count", [1, 2, 21, 22, 23, 40, 41, 199, 200])
def test_peers_are_mutual_and_bounded(count):
    chosen = [peers(range(count), index) for index in range(count)]
    for index, own in enumerate(chosen):
        assert len(own) == min(count - 1, MOST_PEERS) and index not in own
        assert all(index in chosen[other] for other in own)


def test_peers_come_from_every_part_of_the_list():
    assert {place // 25 for place in peers(range(200), 3)} == set(range(8))
