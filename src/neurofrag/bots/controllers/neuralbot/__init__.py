"""The controller of Neuralbot 0.6 (Nicholas Chapman, 1999): 60 inputs, dense layers and 60 outputs."""
