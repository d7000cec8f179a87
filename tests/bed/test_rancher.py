"""The lives of k3s and RKE2 clusters."""
import rancher
from bed import Case
from scenario import Scenario


class K3s(rancher.K3s, Scenario, Case):
    names_founder = True


class Rke2(rancher.Rke2, Scenario, Case):
    names_founder = True
